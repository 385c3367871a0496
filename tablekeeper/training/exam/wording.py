"""A table test's facts in words, the same on screen and on paper."""

from collections import Counter
from collections.abc import Sequence

from tablekeeper.money import show_number
from tablekeeper.text import tr, trn
from tablekeeper.training.exam.events import HowEnded
from tablekeeper.training.exam.result import ExamResult, Filing
from tablekeeper.training.exam.setting import ExamSettings


def show_clock(milliseconds: int) -> str:
    """`4:07`. A part of a second counts as one, so that the time left shows 0:00 only when there is none."""
    whole_seconds = (milliseconds + 999) // 1000
    minutes, seconds = divmod(whole_seconds, 60)
    return f"{minutes}:{seconds:02}"


def show_verdict(result: ExamResult) -> str:
    if result.filing is Filing.VOID:
        return tr("Test voided")
    if result.filing is Filing.MISCONDUCT:
        return tr("Failed for conduct")
    return tr("Passed") if result.passed else tr("Not passed")


def show_ending(ending: HowEnded, not_reached: int) -> str:
    """How the test ended, and how much of it was left undone."""
    if not not_reached:
        return tr("The whole paper was answered.")
    why = tr("Time ran out.") if ending is HowEnded.TIME else tr("The test was ended early.")
    missed = trn(
        "{n} coup or question was not finished; what is missing counts as wrong.",
        "{n} coups or questions were not finished; what is missing counts as wrong.",
        not_reached,
    )
    return f"{why} {missed}"


def show_pace(pace: int, setting: ExamSettings) -> str:
    """The pace, with a tick or a cross if the test asked for one."""
    words = trn("{pace} coup an hour", "{pace} coups an hour", pace, pace=show_number(pace))
    if not setting.pace:
        return words
    sign = "✓" if pace >= setting.pace else "✕"
    compared = tr("{pace} (needed: {least})", pace=words, least=setting.pace)
    return f"{sign} {compared}"


def show_craft(craft: str, result: ExamResult) -> str:
    """The instructor's judgement of one craft."""
    if craft in result.satisfactory:
        return f"✓ {tr('Satisfactory')}"
    # A test that is void, or failed for conduct, need not have been judged.
    return f"✕ {tr('Not yet')}" if result.filing is Filing.MARKS else "–"


def show_time_used(result: ExamResult) -> str:
    used = show_clock(result.used)
    limit = result.setting.minutes
    if limit:
        return trn("{used} of {n} minute", "{used} of {n} minutes", limit, used=used)
    return tr("{used}, with no limit", used=used)


def show_paper(setting: ExamSettings) -> str:
    """What the paper holds, in one line."""
    parts = [setting.title] if setting.title else []
    if setting.coups:
        parts.append(trn("{n} coup", "{n} coups", setting.coups))
        parts.append(tr("Virtual shoe") if setting.virtual else tr("Real cards"))
        options = {
            tr("Own wagers"): setting.own_wagers,
            tr("Stacking list"): setting.stacked,
            tr("Marked by an assessor"): setting.assessor,
            tr("The burn and the cut card"): setting.burn_and_cut,
            tr("Irregularities to spot and refer"): setting.irregularities,
        }
        parts += [words for words, chosen in options.items() if chosen]
    if setting.skills:
        parts.append(trn("{n} question", "{n} questions", setting.questions * len(setting.skills)))
    return " · ".join([*parts, setting.level.label])


def show_judge(result: ExamResult) -> str:
    """Who filed the result, and whether that was proved."""
    if result.by_pin:
        return tr("Filed by {name}, with their PIN.", name=result.signed_by)
    if result.format == 1:
        # That format does not say whether there was a PIN.
        return tr("Filed by {name}.", name=result.signed_by) if result.signed_by else ""
    return tr("Filed by {name}, with no PIN.", name=result.signed_by) if result.signed_by else tr("Filed with no PIN.")


def show_no_errors(result: ExamResult) -> str:
    """For a test with no error to list. One that was cut short has lost marks all the same."""
    return tr("No errors in the part that was done.") if result.not_reached else tr("No errors.")


def altered() -> str:
    """The warning for a test whose records no longer match their hashes."""
    return tr("The records of this test were changed outside Tablekeeper. Do not rely on it.")


def conduct(result: ExamResult) -> list[str]:
    """What an instructor would want to know of how the test was sat."""
    lines = []
    if result.pins_changed:
        lines.append(tr("The supervisors or their PINs were changed during the test."))
    if result.attempt > 1:
        lines.append(tr("This was attempt {number} at this paper.", number=result.attempt))
    if result.absences:
        lines.append(tr("The test screen was left during: {items}.", items=_list_items(result.absences)))
    if count := result.interruptions:
        restarted = trn("The program was restarted {n} time.", "The program was restarted {n} times.", count)
        lines.append(" ".join([restarted, *_where(result.restarts)]))
    if result.away:
        minutes = (result.away + 59) // 60
        lines.append(trn("It was closed for up to {n} minute.", "It was closed for up to {n} minutes.", minutes))
    if result.slips:
        taken_back = trn("{n} entry was taken back.", "{n} entries were taken back.", result.slips)
        lines.append(" ".join([taken_back, *_where(result.take_backs)]))
    return [*lines, *result.camera.sentences()]


def _where(items: Sequence[str]) -> list[str]:
    return [tr("During: {items}.", items=_list_items(items))] if items else []


def _list_items(items: Sequence[str]) -> str:
    return ", ".join(item if times == 1 else f"{item} (×{times})" for item, times in Counter(items).items())
