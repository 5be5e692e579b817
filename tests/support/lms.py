"""A strict stand-in for an LMS, on loopback, that behaves as Moodle or as Canvas does.

It shares no code with the tool: it signs and verifies with PyJWT. The gradebooks are in
`gradebooks.py`.
"""

import json
import logging
import secrets
import threading
import time
from contextlib import contextmanager
from functools import cache
from html import escape
from urllib.parse import urlencode, urlsplit

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, abort, jsonify, request
from werkzeug.serving import make_server

from tests.support.gradebooks import CanvasGradebook, MoodleGradebook

SPEC = "https://purl.imsglobal.org/spec"
CLAIM = f"{SPEC}/lti/claim"
DEEP = f"{SPEC}/lti-dl/claim"
GRADES = f"{SPEC}/lti-ags/claim/endpoint"
ROSTER = f"{SPEC}/lti-nrps/claim/namesroleservice"
TOOL = f"{SPEC}/lti-tool-configuration"
SCORE_SCOPE = f"{SPEC}/lti-ags/scope/score"
ROSTER_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
LIS = "http://purl.imsglobal.org/vocab/lis/v2"
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
PAGE_SIZE = 50

STORAGE_SCRIPT = """<script>
const kept = {};
addEventListener("message", ({data, origin, source}) => {
  if (data.subject === "lti.put_data") kept[origin + data.key] = data.value;
  if (data.value === null) delete kept[origin + data.key];
  const reply = {...data, subject: data.subject + ".response", value: kept[origin + data.key]};
  source.postMessage(reply, origin);
});
</script>"""


@cache
def private_key(name):
    return rsa.generate_private_key(65537, 2048)


@contextmanager
def serving(app, host="127.0.0.1", port=0, tls=None):
    """Runs a WSGI app, by default on a free port, and gives its address."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", port, app, threaded=True, ssl_context=tls)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield f"{'https' if tls else 'http'}://{host}:{server.port}"
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def running_lms(flavour, tool_url, host="127.0.0.1"):
    lms = Lms(flavour, tool_url)
    with serving(lms.app, host) as lms.url:
        yield lms


def self_submitting(action, fields, target="_self"):
    boxes = "".join(
        f'<input type=hidden name="{n}" value="{escape(v)}">' for n, v in fields.items()
    )
    form = f'<form method=post action="{action}" target={target}>{boxes}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


def without_nones(document):
    return {key: value for key, value in document.items() if value is not None}


class Lms:
    def __init__(self, flavour, tool_url):
        self.is_moodle, self.tool_url, self.url = flavour == "moodle", tool_url, None
        self.client_id, self.deployment_id = secrets.token_hex(6), "7"
        self.key_name, self.ahead = "first", 0  # `ahead`: its clock's error, in seconds.
        self.tool_keys = lambda: httpx.get(f"{tool_url}/lti/jwks", trust_env=False).json()
        self.interference = lambda: None  # May answer a request in place of its route.
        self.people = {}  # Subject: short role, in order of enrolment.
        self.hints, self.tokens, self.assertions = {}, {}, set()
        self.requests = []  # Paths, as they were asked for.
        self.book = (MoodleGradebook if self.is_moodle else CanvasGradebook)(self)
        self.grades, self.scores = self.book.grades, self.book.scores
        self.site = {"guid": secrets.token_hex(8), "product_family_code": flavour}
        self.audience = None  # Of a request for a token, if it is not the token URL.
        self.tool_parameters = {}  # Custom ones, from registration.
        self.variables = {}  # By course: what its variables stand for.
        self.details = {}  # By subject: what else the roster says.
        self.picked, self.registered, self.registration_token = None, None, secrets.token_hex(8)
        self.app = app = Flask(__name__)
        app.before_request(lambda: self.requests.append(request.path) or self.interference())
        app.get("/frame")(self.frame)
        app.get("/storage")(lambda: STORAGE_SCRIPT)
        app.get("/auth")(self.authorize)
        app.get("/jwks")(self.jwks)
        app.post("/token")(self.token)
        app.post("/columns/<column>/scores")(self.take_score)
        app.get("/Roster/<course>")(self.roster)
        app.post("/picked")(self.take_pick)
        app.get("/configuration")(self.configuration)
        app.post("/registrations")(self.register)

    def now(self):
        return time.time() + self.ahead

    @property
    def options(self):
        """For `grader lti add`."""
        return [
            *("--issuer", self.url, "--client-id", self.client_id),
            *("--deployment-id", self.deployment_id, "--auth-url", f"{self.url}/auth?site=1"),
            *("--token-url", f"{self.url}/token", "--jwks-url", f"{self.url}/jwks"),
        ]

    # Launches

    def login(self, user, role="Learner", course="c1", link="l1", custom=None, claims=None):
        """The login for an activity or, with no link, the picker. A claim of None is left out."""
        self.people.setdefault(user, role)
        message = self._activity(course, link) if link else self._picker()
        hint = secrets.token_hex(8)
        self.hints[hint] = {
            "sub": user,
            "name": f"Person {user}",
            f"{CLAIM}/version": "1.3.0",
            f"{CLAIM}/deployment_id": self.deployment_id,
            f"{CLAIM}/target_link_uri": f"{self.tool_url}/lti/launch",
            f"{CLAIM}/roles": self._roles(role),
            f"{CLAIM}/tool_platform": self.site,
            f"{CLAIM}/context": {"id": course, "title": f"Course {course}"},
            f"{CLAIM}/custom": self._custom(course, custom) or ([] if self.is_moodle else {}),
            ROSTER: {"context_memberships_url": f"{self.url}/Roster/{course}"},
            **message,
            **(claims or {}),
        }
        return {
            "iss": self.url,
            "login_hint": user,
            "lti_message_hint": hint,
            "target_link_uri": f"{self.tool_url}/lti/launch",
            "client_id": self.client_id,
            "lti_deployment_id" if self.is_moodle else "deployment_id": self.deployment_id,
        }

    def _roles(self, role):
        """Canvas adds what a person is elsewhere, and has no course role once it has concluded."""
        here = {
            "NonEditingTeacher": [f"{LIS}/membership#Instructor"],
            "StudentView": [f"{LIS}/membership#Learner", TEST_USER],
            "Concluded": [],
        }.get(role, [f"{LIS}/membership#{role}"])
        return here + [f"{LIS}/system/person#User"] * (not self.is_moodle)

    def _custom(self, course, own):
        """A variable with no value is left as it is."""
        values, sent = self.variables.get(course, {}), {**(own or {}), **self.tool_parameters}
        return {name: values.get(text, text) for name, text in sent.items()}

    def _activity(self, course, link):
        column = f"{self.url}/columns/{course}-{link}" + "?type_id=7" * self.is_moodle
        return {
            f"{CLAIM}/message_type": "LtiResourceLinkRequest",
            f"{CLAIM}/resource_link": {"id": link, "title": f"Activity {link}"},
            GRADES: {"scope": [SCORE_SCOPE], "lineitem": column},
        }

    def _picker(self):
        settings = {
            "deep_link_return_url": f"{self.url}/picked?course=2&sesskey=K",
            "accept_types": ["ltiResourceLink"],
            "data": None if self.is_moodle else "opaque",
        }
        return {
            f"{CLAIM}/message_type": "LtiDeepLinkingRequest",
            f"{DEEP}/deep_linking_settings": without_nones(settings),
        }

    def frame(self):
        """A course page that logs in within a frame, with the query as the login."""
        storage = '<iframe name=storage src="/storage" hidden></iframe>'
        frame = '<iframe name=tool title=tool style="width:100%;height:96vh;border:0"></iframe>'
        login = self_submitting(f"{self.tool_url}/lti/login", request.args, "tool")
        return storage + frame + login

    def answer(self, query):
        """What the browser is to post to the tool, for an authorization request."""
        fixed = {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
            "client_id": self.client_id,
            "redirect_uri": f"{self.tool_url}/lti/launch",
        }
        assert {name: query[name] for name in fixed} == fixed
        hint = query["lti_message_hint"]
        message = self.hints.pop(hint) if self.is_moodle else self.hints[hint]
        assert message["sub"] in (None, query["login_hint"])
        now = int(self.now())
        usual = {"iss": self.url, "aud": self.client_id, "iat": now, "exp": now + 60}
        claims = without_nones({**usual, "nonce": query["nonce"], **message})
        return {"state": query["state"], "id_token": self.sign(claims)}

    def sign(self, claims, key_name=None):
        key = private_key(key_name or self.key_name)
        return jwt.PyJWS().encode(json.dumps(claims).encode(), key, "RS256", {"kid": self.key_name})

    def authorize(self):
        return self_submitting(request.args["redirect_uri"], self.answer(request.args))

    def jwks(self):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(private_key(self.key_name).public_key(), True)
        return {"keys": [{"kty": "unheard-of"}, {**key, "kid": self.key_name, "alg": "RS256"}]}

    # Services

    def _verified(self, token, audience):
        published = {key["kid"]: key for key in self.tool_keys()["keys"]}
        key = published[jwt.get_unverified_header(token)["kid"]]
        assert key["alg"] == "RS256" and "d" not in key
        options = {"require": ["iat", "exp"]}
        checks = {"audience": audience, "issuer": self.client_id, "options": options}
        return jwt.decode(token, jwt.PyJWK(key), ["RS256"], **checks)

    def token(self):
        form = request.form
        try:
            claims = self._verified(form["client_assertion"], self.audience or f"{self.url}/token")
        except jwt.InvalidAudienceError:
            return {"error": "invalid_request", "error_description": "the 'aud' is invalid"}, 400
        kind = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
        if (
            (form["grant_type"], form["client_assertion_type"]) != ("client_credentials", kind)
            or claims["sub"] != self.client_id
            or claims["jti"] in self.assertions
        ):
            return {"error": "invalid_client"}, 400
        self.assertions.add(claims["jti"])
        self.tokens[token := secrets.token_hex(8)] = form["scope"].split()
        return {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def _require(self, scope):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if scope not in self.tokens.get(token, []):
            abort(401)

    def take_score(self, column):
        self._require(SCORE_SCOPE)
        return self.book.take(column, json.loads(request.data))

    def roster(self, course):
        self._require(ROSTER_SCOPE)
        if request.headers["Accept"] != "application/vnd.ims.lti-nrps.v2.membershipcontainer+json":
            abort(406)
        start = request.args.get("From", 0, type=int)
        page = list(self.people.items())[start : start + PAGE_SIZE]
        reply = jsonify(
            members=[
                {
                    "user_id": id,
                    "name": f"Person {id}",
                    "roles": self._listed_roles(role),
                    "status": "Active",
                    **self.details.get(id, {}),
                }
                for id, role in page
                if role != "Concluded"
            ]
        )
        links = [f'<{self.url}/Roster/{course}>; rel="first"']
        if start + PAGE_SIZE < len(self.people):
            links.append(f'<{self.url}/Roster/{course}?From={start + PAGE_SIZE}>; rel="next"')
        reply.headers["Link"] = ",".join(links)
        return reply

    def _listed_roles(self, role):
        return (
            [role.replace("NonEditingTeacher", "Learner")] if self.is_moodle else self._roles(role)
        )

    def take_pick(self):
        assert request.args.to_dict() == {"course": "2", "sesskey": "K"}
        claims = self._verified(request.form["JWT"], self.url)
        assert claims["nonce"] and claims[f"{CLAIM}/deployment_id"] == self.deployment_id
        assert claims[f"{CLAIM}/message_type"] == "LtiDeepLinkingResponse"
        assert claims[f"{CLAIM}/version"] == "1.3.0"
        assert claims.get(f"{DEEP}/data") == (None if self.is_moodle else "opaque")
        self.picked = claims[f"{DEEP}/content_items"]
        return "<h1>Added</h1>"

    # Dynamic registration

    def registration_url(self, invitation):
        query = {
            "openid_configuration": f"{self.url}/configuration",
            "registration_token": self.registration_token,
        }
        return f"{invitation}&{urlencode(query)}"

    def _require_registration_token(self):
        if self.registered or request.headers.get("Authorization") != (
            f"Bearer {self.registration_token}"
        ):
            abort(401)

    def configuration(self):
        if not self.is_moodle:
            self._require_registration_token()
        # Canvas names its host, though it checks the audience against the token URL.
        server = self.audience or (None if self.is_moodle else urlsplit(self.url).netloc)
        return without_nones({"authorization_server": server}) | {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/jwks",
            "registration_endpoint": f"{self.url}/registrations",
        }

    def register(self):
        self._require_registration_token()
        body = request.json
        tool = body[TOOL]
        assert body["application_type"] == "web" and body["response_types"] == ["id_token"]
        assert set(body["grant_types"]) == {"implicit", "client_credentials"}
        assert body["token_endpoint_auth_method"] == "private_key_jwt" and body["client_name"]
        assert set(body["scope"].split()) == {SCORE_SCOPE, ROSTER_SCOPE}
        assert body["initiate_login_uri"] == f"{self.tool_url}/lti/login"
        assert body["jwks_uri"] == f"{self.tool_url}/lti/jwks"
        assert body["redirect_uris"] == [tool["target_link_uri"]]
        assert tool["domain"] == urlsplit(tool["target_link_uri"]).netloc
        assert "name" in tool["claims"]
        assert "assignment_selection" in tool["messages"][0]["placements"]
        self.registered, self.tool_parameters = body, tool["custom_parameters"]
        deployment = {"deployment_id": self.deployment_id} if self.is_moodle else {}
        return {**body, "client_id": self.client_id, TOOL: tool | deployment}, 201
