from discord.http import handle_message_parameters

from bot.chat.kit.message import Attachment


def test_a_picture_is_let_go_once_it_is_sent_and_can_be_sent_again():
    picture = Attachment("board.png", b"pixels")
    with handle_message_parameters(file=(sent := picture.file())):
        assert sent.fp.read() == b"pixels"
    assert sent.fp.closed
    assert picture.file().fp.read() == b"pixels"
