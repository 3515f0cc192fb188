-- A server's part in one day's puzzle.
CREATE TABLE daily_boards (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    dictionary TEXT NOT NULL DEFAULT '', -- of the puzzle that it keeps; empty until someone plays
    list_name TEXT NOT NULL DEFAULT '',
    pangram_id INTEGER NOT NULL DEFAULT 0, -- who first used every letter
    channel_id INTEGER NOT NULL DEFAULT 0, -- of its post
    message_id INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- Each server keeps the puzzle of its default list, where it has played that one.
INSERT OR IGNORE INTO daily_boards (guild_id, day, dictionary, list_name)
    SELECT DISTINCT players.guild_id, day, words.dictionary, coalesce(settings.dictionary, 'english')
    FROM daily_players AS players
    JOIN daily_words AS words USING (day, user_id)
    LEFT JOIN settings ON settings.guild_id = players.guild_id
    WHERE words.dictionary = coalesce(
        (SELECT digest FROM lists WHERE name = settings.dictionary
            AND lists.guild_id IN (players.guild_id, 0) ORDER BY lists.guild_id DESC),
        'english'
    );

-- A removed list's words go at once, however it is removed. Replacing one doesn't fire this.
CREATE TRIGGER forget_daily_words_of_list AFTER DELETE ON lists BEGIN
    UPDATE daily_boards SET dictionary = '', list_name = '', pangram_id = 0
        WHERE list_name = old.name AND (guild_id = old.guild_id OR old.guild_id = 0 AND guild_id
            NOT IN (SELECT guild_id FROM lists WHERE name = old.name));
    DELETE FROM daily_puzzles WHERE dictionary NOT IN
        (SELECT 'english' UNION SELECT digest FROM lists UNION SELECT dictionary FROM daily_boards);
    DELETE FROM daily_words WHERE dictionary NOT IN (SELECT dictionary FROM daily_puzzles);
END;

-- A server's day could be up to two behind the day in UTC. A streak that was alive there is carried
-- over to yesterday, so that playing today extends it.
WITH clock AS (SELECT CAST(strftime('%s', 'now') AS INTEGER) / 86400 AS today)
INSERT OR IGNORE INTO daily_streaks (user_id, day, streak)
    SELECT user_id, today - 1, max(streak)
    FROM clock, daily_streaks AS streaks
    JOIN daily_players USING (user_id, day)
    JOIN daily_posts USING (guild_id)
    WHERE day < today - 1 AND day >= max(posted_day, today - 2) - 1
    GROUP BY user_id;

-- Whoever has played today already goes on from that.
UPDATE daily_streaks SET streak = max(streak, 1 + coalesce(
    (SELECT streak FROM daily_streaks AS before
        WHERE before.user_id = daily_streaks.user_id AND before.day = daily_streaks.day - 1), 0))
    WHERE day = CAST(strftime('%s', 'now') AS INTEGER) / 86400;
