"""Exit codes. A command returns one; main exits with it."""

DONE = 0
VERDICT_REACHED = 1
BAD_INPUT = 2
NOT_JUDGED = 3
INTERRUPTED = 130


def exit_code(all_judged: bool, verdict_reached: bool) -> int:
    if not all_judged:
        return NOT_JUDGED
    return VERDICT_REACHED if verdict_reached else DONE
