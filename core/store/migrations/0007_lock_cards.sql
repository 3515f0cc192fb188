-- Where a lock's card is, so that /forgetme can take a name off it. Both are 0 until that is known.
ALTER TABLE lock_puzzles ADD COLUMN channel_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lock_puzzles ADD COLUMN card_id INTEGER NOT NULL DEFAULT 0;
