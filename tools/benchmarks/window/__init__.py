"""The window's speed and memory, beside a bare pygame-ce program.

It needs Linux, a display, `ip` and `unshare`.

xvfb-run -s "-screen 0 1366x768x24" python -m tools.benchmarks.window [PART...]
"""
