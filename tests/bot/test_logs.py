import logging

from bot.runtime.logs import Formatter


def test_a_log_entry_has_no_token_and_no_text_of_an_error():
    typed = "what a user typed"
    try:
        raise KeyError(typed)
    except KeyError as error:
        fault = (KeyError, error, error.__traceback__)
    message = "Bot my.token failed on /webhooks/1001/aW50.ZXJh-Y3Q/messages"
    text = Formatter("my.token").format(logging.makeLogRecord({"msg": message, "exc_info": fault}))
    assert "Bot [token] failed on /webhooks/1001/[token]/messages" in text
    assert "test_logs.py" in text
    assert text.endswith("KeyError")
    assert typed not in text
