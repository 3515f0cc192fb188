-- A server's absence is counted in hours that the bot has run, so that neither a wrong clock nor a
-- long outage can add to it. Each starts afresh.
ALTER TABLE departures ADD hours INTEGER NOT NULL DEFAULT 0;
ALTER TABLE departures DROP left_at;

-- The Discord applications that have been set up. What their operator changes afterwards stays.
CREATE TABLE applications (id INTEGER PRIMARY KEY);
-- Earlier versions set an application up before they sent it their commands. Its id begins `target`.
INSERT OR IGNORE INTO applications SELECT CAST(target AS INTEGER) FROM synced_commands;

-- Whether a list was said to be in another language, which a short French one doesn't look.
ALTER TABLE lists ADD is_foreign INTEGER NOT NULL DEFAULT 0;
