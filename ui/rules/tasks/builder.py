"""The check builder: the task, who it is against, and what the character brings to it."""

from typing import Any

from engine.phrases import sentence, signed
from engine.table.character import Character, sheet_of
from engine.tasks import tables
from engine.tasks.modifiers import Modifier
from engine.tasks.plan import TaskPlan
from engine.tasks.sheet import TaskSheet
from engine.tasks.task_list import TASKS
from ui.controls import button, card, fold, group, hint, with_aside
from ui.forms import Form, names, select
from ui.markup import Markup, div, joined, slot
from ui.screen import View

SIZES = {size: f"{size}: {row.such_as}" for size, row in tables.SIZES.items()}
ARMOURS = {worn: sentence(worn) for worn in tables.ARMOUR}
QUALITIES = {value: f"{sentence(name)} ({signed(value)})" for value, name in tables.GEAR.items()}
_ATTRIBUTES = {name: name.title() for name in tables.ATTRIBUTES}


def _the_task(view: View, form: Form, plan: TaskPlan, character: Character | None) -> Markup:
    row, parts = plan.row, []
    if len(row.variants) > 1:
        variants = {at: sentence(variant.label) for at, variant in enumerate(row.variants)}
        parts.append(form.chips(row.name, "variant", variants))
    if row.harder:
        parts.append(div("chips", form.switch(with_aside(sentence(row.harder), "+3"), "harder")))
    if plan.task == "other":
        hindrances = {key: sentence(text) for key, text in tables.HINDRANCES.items()}
        parts.append(form.any_of("Each adds 3 to DC 9", "hindrances", hindrances))
    elif plan.task == "save":
        parts.append(form.stepper("Rank of the magic", "magic"))
    elif plan.task == "discern":
        parts.append(_creatures(form, plan))
    elif plan.task in ("attack", "contest", "surprise"):
        parts.append(_target(view, form, plan, character))
    return joined(parts, hint(row.note) if row.note else "")


def _creatures(form: Form, plan: TaskPlan) -> Markup:
    chosen = {size: f"Size {size}" for size in plan.creatures}
    others: dict[Any, object] = {None: "Another size…" if chosen else "Man-sized, or choose…"}
    others |= {size: text for size, text in SIZES.items() if size not in chosen}
    return joined(
        select("Creatures", form.message("pick_another", "creatures"), others, None),
        form.any_of("Hidden there", "creatures", chosen),
    )


def _target(view: View, form: Form, plan: TaskPlan, character: Character | None) -> Markup:
    others = {one.id: one.name for one in view.table.party("tasks") if one is not character}
    sheet = sheet_of(view.table.find(plan.target), TaskSheet)
    if sheet and plan.target not in others:
        others[plan.target] = "Themselves"
    choice = {"": "Someone else"} | others
    parts = (
        [form.chips("Against", "target", choice, plan.target if sheet else "")] if others else []
    )
    if plan.task == "contest" and sheet:
        parts += [
            form.select("Their attribute", "target_attribute", {"": "None"} | _ATTRIBUTES),
            form.select("Their skill", "target_skill", {"": "Unskilled"} | names(sheet.skills)),
            div("chips", form.switch("Their size counts", "target_sized")),
        ]
    elif plan.task == "contest":
        parts.append(form.stepper("Their net modifier", "target_modifier", sign=True))
    elif not sheet:
        parts.append(form.select("Their size", "target_size", SIZES))
        if plan.task == "attack":
            parts.append(form.select("Their armour", "target_armour", ARMOURS))
    return joined(parts)


def _the_character(form: Form, plan: TaskPlan, sheet: TaskSheet | None) -> Markup:
    parts = []
    if plan.task == "attack":
        weapons = {key: key.title() for key in tables.WEAPONS}
        parts.append(form.chips("Weapon", "weapon", weapons, style="tiles"))
    elif sheet and plan.task != "save":
        scores = {
            key: with_aside(name, signed(getattr(sheet, key))) for key, name in _ATTRIBUTES.items()
        }
        parts.append(
            form.chips("Attribute", "attribute", scores | {"": "None"}, plan.attributes[0])
        )
    if sheet:
        skills = {
            one.name: with_aside(one.name, signed(sheet.skill(one.name).value))
            for one in sheet.skills
        }
        gear = {one.name: with_aside(one.name, signed(one.quality)) for one in sheet.gear}
        parts.append(form.chips("Skill", "skill", {"": "Unskilled"} | skills, plan.skill_of(sheet)))
        parts.append(form.any_of("Using", "gear", gear))
    else:
        suggested = " or ".join(name.title() for name in plan.attributes)
        parts.append(form.stepper("Attribute", "score", sign=True, hint=suggested))
        parts.append(form.stepper("Skill ranks", "ranks", hint="+2 each"))
        parts.append(form.select("Your size", "size", SIZES) if plan.takes_size else joined())
    return joined(parts, form.select("Gear", "quality", QUALITIES))


def _extras(form: Form, plan: TaskPlan) -> Markup:
    rows = (
        div(
            "inline",
            form.at("extras", index).stepper(
                f"{extra.type.title()} {index + 1}", "value", sign=True
            ),
            form.remover("extras", index, f"{extra.type} {index + 1}"),
        )
        for index, extra in enumerate(plan.extras)
    )
    adders = (form.adder(name.title(), "extras", Modifier(name, 1)) for name in tables.TYPES)
    sized = form.switch("Size counts: hiding, on the lookout, or warding off a blow", "sized")
    return joined(
        rows,
        group("Add one of a type", adders),
        "" if plan.task in ("attack", "discern") else div("chips", sized),
    )


def builder(view: View, plan: TaskPlan, character: Character | None) -> Markup:
    form, sheet = Form.of(plan), sheet_of(character, TaskSheet)
    tasks = {key: task.short for key, task in TASKS.items()}
    table_dc, secret = plan.table_dc(view.table), form.switch("No DC yet", "open")
    restore = button(f"Back to DC {table_dc}", form.message("put", "dc", None), "bare")
    exposures = {
        key: with_aside(sentence(why), signed(n)) for key, (why, n) in tables.EXPOSURES.items()
    }
    more = f"More modifiers ({len(plan.extras)})" if plan.extras else "More modifiers"
    return joined(
        form.chips("Task", "task", tasks, style="tiles"),
        slot(_the_task(view, form, plan, character) or hint(plan.row.name)),
        card(
            "",
            ""
            if plan.open
            else form.stepper("DC", "dc", hint="The Ref may change it", start=table_dc),
            form.stepper("Situation", "situation", sign=True, hint="For this roll only"),
            form.any_of("The target is", "exposures", exposures) if plan.task == "attack" else "",
            div("chips", secret, "" if plan.dc is None or plan.open else restore),
        ),
        card(
            character.name if character else "You",
            _the_character(form, plan, sheet),
            fold(view, "tasks.extras", more, lambda: _extras(form, plan)),
        ),
    )
