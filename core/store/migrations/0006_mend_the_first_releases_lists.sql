-- Release 0.1.0 left a dot on a lowered İ, split a Thai vowel in two, and kept Hebrew's final forms
-- apart. Both functions are in schema.py, since SQL can't unpack a list. A list's digest is only
-- its name in the cache and in the daily's tables, so that stays.
UPDATE lists SET words = mended_words(words) WHERE words != mended_words(words);
UPDATE lists SET letters = mended_letters(words, letters, extra)
    WHERE letters != mended_letters(words, letters, extra);
