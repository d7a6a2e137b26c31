from tools.driver import *  # noqa: F403
