"""What may truthfully be said where an audit found nothing."""

from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS
from tablekeeper.audit.summary.checked import Checked
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.wording import found_words
from tablekeeper.text import tr


class Assurance(NamedTuple):
    """Words to show in place of findings. They are `complete` only if everything was checked."""

    words: str
    complete: bool = False


def assurance_of_audit(audit: Audit) -> Assurance:
    """For an audit with no findings."""
    checked = audit.checked
    if audit.wanted.kind:
        return Assurance(tr("No findings of this kind."))
    if not checked:
        return Assurance(found_words(audit))
    if min(checked.cards, checked.results) < audit.coups or checked.payments + checked.assumed_paid < checked.wagers:
        return Assurance(tr("No findings, but not everything could be checked."))
    if audit.wanted:
        return Assurance(tr("No findings in this part: {part}.", part=audit.wanted.words), complete=True)
    return Assurance(found_words(audit), complete=True)


def assurance_of_coup(shoe: AuditedShoe, coup: AuditedCoup) -> Assurance:
    """For a coup with no findings of its own. There are no words for one whose record is in doubt."""
    if coup.played is None:
        checked = Checked()
        checked.add(coup)
        return Assurance(tr("No findings in what was checked.") if checked else tr("Nothing could be checked."))
    if doubts_about(shoe, coup):
        return Assurance("")
    return Assurance(tr("No findings on this coup"), complete=True)


def doubts_about(shoe: AuditedShoe, coup: AuditedCoup) -> list[str]:
    """What could not be checked in a coup, or why its record cannot be trusted, a sentence each."""
    if coup.row is None:
        # A journal's record that was changed or lost may have been about any coup of its shoe.
        if any(finding.kind in BROKEN_RECORD_KINDS for finding in shoe.findings):
            return [tr("Records of this shoe were altered or cannot be read, so this coup is in doubt.")]
        return []
    next_row = next((later.row for later in shoe.coups[coup.index + 1 :]), None)
    sentences = [
        note
        for note, rows in shoe.notes.items()
        if any(coup.row <= row and (next_row is None or row < next_row) for row in rows)
    ]
    if not coup.payments:
        sentences.append(tr("No wager was checked."))
    return sentences
