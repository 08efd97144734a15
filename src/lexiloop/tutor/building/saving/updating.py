"""Puts newly built concepts into a course's folder, around all that the teacher wrote there."""

from lexiloop.tutor.building.draft import DraftConcept, Fields
from lexiloop.tutor.building.report import BuildReport
from lexiloop.tutor.building.saving.folder import BuildRecord, Folder
from lexiloop.tutor.building.saving.identifiers import assign_ids
from lexiloop.tutor.building.saving.merging import links, merge, without_bad_links, without_links
from lexiloop.tutor.courses.course import RELATIONS


class Update:
    """Gives the drafts their ids at once, so that they can be related before they are saved."""

    def __init__(
        self, folder: Folder, drafts: dict[str, list[DraftConcept]], report: BuildReport
    ) -> None:
        self._folder = folder
        self._drafts = drafts
        self._report = report
        self._before = folder.concepts
        self._chapters = {notes: folder.chapter_for(notes) for notes in drafts}
        self._built = {
            key: one
            for built in folder.record.files.values()
            for key, one in built.concepts.items()
        }
        taken = {*self._before, *(key for _, base in self._chapters.values() for key in base)}
        for notes, (chapter, base) in self._chapters.items():
            own = {*base, *chapter.concepts}
            taken -= own
            assign_ids(drafts[notes], own, taken)
            taken |= own

    def other_names(self) -> dict[str, list[str]]:
        """The names of the concepts in the chapters that are not being built."""
        own = {
            key for chapter, base in self._chapters.values() for key in (*base, *chapter.concepts)
        }
        entries = {key: one[self._report.language] for key, one in self._before.items()}
        return {
            key: [entry["name"], *entry.get("aliases", ())]
            for key, entry in entries.items()
            if key not in own and not key.startswith("answer-")
        }

    def save(self) -> None:
        folder, languages = self._folder, list(self._folder.titles)
        chapters = {name: dict(chapter.concepts) for name, chapter in folder.chapters.items()}
        linked = self._linked_by_teacher()
        made = {}
        for notes, (chapter, base) in self._chapters.items():
            made[notes] = {draft.id: draft.fields(languages) for draft in self._drafts[notes]}
            chapters[chapter.name] = self._merged(base, chapter.concepts, made[notes], linked)
        merged = {key: one for concepts in chapters.values() for key, one in concepts.items()}
        final = without_bad_links(merged, self._before)
        for notes, (chapter, _) in self._chapters.items():
            folder.record.files[notes] = BuildRecord(chapter=chapter.name, concepts=made[notes])
        # A link that was dropped here must not count as the teacher's edit next time.
        for built in folder.record.files.values():
            for key in built.concepts.keys() & final.keys():
                dropped = set(links(merged[key])) - set(links(final[key]))
                built.concepts[key] = without_links(built.concepts[key], dropped)
        texts = {
            name: folder.chapters[name].text([final[key] for key in concepts])
            for name, concepts in chapters.items()
            if [final[key] for key in concepts] != list(folder.chapters[name].concepts.values())
        }
        folder.save(texts)
        self._count(final)

    def _linked_by_teacher(self) -> set[str]:
        return {
            target
            for key, concept in self._before.items()
            for _, target in set(links(concept)) - set(links(self._built.get(key, {})))
        }

    def _merged(
        self,
        base: dict[str, Fields],
        edited: dict[str, Fields],
        new: dict[str, Fields],
        linked: set[str],
    ) -> dict[str, Fields]:
        """A concept that the teacher deleted, or moved to another file, is not made again."""
        report, merged = self._report, {}
        for key, concept in new.items():
            if key in edited:
                merged[key], conflict = merge(base.get(key, {}), edited[key], concept)
                report.conflicts += [key] * conflict
                report.edited += [key] * (merged[key] != concept)
            elif key not in base and key not in self._before:
                merged[key] = concept
        for key, concept in edited.items():
            if key in new:
                continue
            if concept == base.get(key) and key not in linked:
                report.removed.append(key)
            else:
                merged[key] = concept
                report.orphans += [key] * (key in base)
        return merged

    def _count(self, concepts: dict[str, Fields]) -> None:
        report = self._report
        report.concepts = len(concepts)
        for concept in concepts.values():
            report.aliases += len(concept[report.language].get("aliases", ()))
            report.relations += sum(len(concept.get(relation, ())) for relation in RELATIONS)
        report.untouched = [
            name
            for name, chapter in self._folder.chapters.items()
            if chapter.notes and chapter.notes not in self._drafts
        ]
