"""What a launch says, and the names that LTI gives to things."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from grader.courses.campus import MAX_TEXT
from grader.courses.members import Role
from grader.lti.platforms import MAX_ID

SPEC = "https://purl.imsglobal.org/spec"
CORE = f"{SPEC}/lti/claim"
DEEP_LINKING = f"{SPEC}/lti-dl/claim"
SCORE_SCOPE = f"{SPEC}/lti-ags/scope/score"
ROSTER_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"

_LIS = "http://purl.imsglobal.org/vocab/lis/v2/"
_MEMBERSHIP = re.compile(f"{re.escape(_LIS)}membership[#/]")
_ADMINISTRATORS = {f"{_LIS}{scope}/person#Administrator" for scope in ("system", "institution")}


def _shortened(text: str | None) -> str:
    """A name is only shown, so an odd one must not keep its owner out."""
    visible = "".join(" " if character < " " else character for character in text or "")
    return " ".join(visible.encode(errors="replace").decode().split())[:MAX_TEXT]


Id = Annotated[str, Field(min_length=1, max_length=MAX_ID, pattern=r"^[^\x00]*$")]
Address = Annotated[str, Field(max_length=2048)]
Text = Annotated[str, BeforeValidator(lambda text: text or ""), AfterValidator(_shortened)]
# PHP writes an empty object as [].
Custom = Annotated[dict[str, Any], BeforeValidator(lambda custom: custom or {})]


class Document(BaseModel):
    """JSON from an LMS, which may hold more than we read."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


class Person(Document):
    name: Text = ""
    given_name: Text = ""
    family_name: Text = ""
    email: Text = ""

    @property
    def full_name(self) -> str:
        return self.name or _shortened(f"{self.given_name} {self.family_name}")


class Place(Document):
    """A course, or an activity in one."""

    id: Id
    title: Text = ""
    label: Text = ""


class GradeService(Document):
    scope: list[str] = [SCORE_SCOPE]
    lineitem: Address | None = None


class RosterService(Document):
    context_memberships_url: Address | None = None


class DeepLinkSettings(Document):
    deep_link_return_url: Address
    accept_types: list[str] = ["ltiResourceLink"]
    data: Any = None


class Launch(Person):
    iss: str
    aud: str | list[str]
    azp: str | None = None
    exp: float
    iat: float
    nbf: float | None = None
    nonce: Id
    sub: Id | None = None
    version: Literal["1.3.0"] = Field(validation_alias=f"{CORE}/version")
    message_type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        validation_alias=f"{CORE}/message_type"
    )
    deployment_id: Id = Field(validation_alias=f"{CORE}/deployment_id")
    roles: list[str] = Field(validation_alias=f"{CORE}/roles")
    target_link_uri: Address | None = Field(None, validation_alias=f"{CORE}/target_link_uri")
    resource_link: Place | None = Field(None, validation_alias=f"{CORE}/resource_link")
    context: Place | None = Field(None, validation_alias=f"{CORE}/context")
    custom: Custom = Field({}, validation_alias=f"{CORE}/custom")
    grades: GradeService | None = Field(None, validation_alias=f"{SPEC}/lti-ags/claim/endpoint")
    roster: RosterService | None = Field(
        None, validation_alias=f"{SPEC}/lti-nrps/claim/namesroleservice"
    )
    deep_linking: DeepLinkSettings | None = Field(
        None, validation_alias=f"{DEEP_LINKING}/deep_linking_settings"
    )

    @property
    def is_deep_linking(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"

    @property
    def line_item(self) -> str | None:
        return self.grades.lineitem if self.grades and SCORE_SCOPE in self.grades.scope else None

    def parameter(self, name: str) -> str:
        """A custom parameter, which someone may have typed by hand. Empty if there is none."""
        values = {key.strip().lower(): value for key, value in self.custom.items()}
        return _shortened(str(values.get(name) or ""))


def role_of(roles: Iterable[str]) -> Role:
    """The role in this course, from full or short names.

    Canvas also lists what a person is anywhere in the institution, which must give a student no
    power here; and its assistants are instructors too.
    """
    named = set(roles)
    # "Learner", or with its sub-role "Instructor#TeachingAssistant".
    here = {
        _MEMBERSHIP.sub("", role) for role in named if _MEMBERSHIP.match(role) or ":" not in role
    }
    if any(role.startswith(("TeachingAssistant", "Instructor#TeachingAssistant")) for role in here):
        return "assistant"
    principal = {role.partition("#")[0] for role in here}
    if principal & {"Instructor", "Administrator"} or (not here and named & _ADMINISTRATORS):
        return "instructor"
    return "student"
