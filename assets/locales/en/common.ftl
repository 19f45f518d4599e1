list = { $first } and { $last }
# For a label that is the same in every language, such as a cell's name.
verbatim = { $text }
seat = Player { $number }
