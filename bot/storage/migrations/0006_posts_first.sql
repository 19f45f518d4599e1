-- A match's own posts go before other letters, and are found without reading through those.

CREATE INDEX outbox_posts_by_due ON outbox (due) WHERE due IS NOT NULL AND lane = match_id;
CREATE INDEX outbox_others_by_due ON outbox (due) WHERE due IS NOT NULL AND lane IS NOT match_id;
