"""The template format as a JSON Schema, for editors to complete and check keys with."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from grader.bank.folders import own_folders, yaml_files
from grader.bank.loading import Shared
from grader.bank.schema import TemplateSpec
from grader.resources import PROBLEM_BANK


class _ForEditors(GenerateJsonSchema):
    ignored_warning_kinds = {*GenerateJsonSchema.ignored_warning_kinds, "non-serializable-default"}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # An editor would show each key's own name as its help.


def template_schema() -> dict[str, Any]:
    schema = TemplateSpec.model_json_schema(schema_generator=_ForEditors)
    shared = Shared(yaml_files([PROBLEM_BANK, *own_folders()]))
    # Offered, not required: a folder may gain topics and mistakes after the schema is saved.
    schema["properties"]["topic"]["examples"] = list(shared.topics)
    # The model is of a mistake written out in full. In a file, a shared one needs only its code.
    mistake = schema["$defs"]["Mistake"]
    mistake["required"] = ["code"]
    code = mistake["properties"]["code"]
    code["examples"] = list(shared.mistakes)
    step = schema["$defs"]["StepSpec"]["properties"]
    step["mistakes"]["items"] = {"anyOf": [code, {"$ref": "#/$defs/Mistake"}]}
    return {"$schema": _ForEditors.schema_dialect, **schema, "title": "entropy-grader template"}
