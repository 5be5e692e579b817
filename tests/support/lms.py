"""A strict stand-in for an LMS, on loopback, that behaves as Moodle or as Canvas does.

It shares no code with the tool: it signs and verifies with PyJWT.
"""

import json
import logging
import secrets
import threading
import time
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from html import escape
from urllib.parse import urlencode, urlsplit

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, abort, jsonify, request
from werkzeug.serving import make_server

SPEC = "https://purl.imsglobal.org/spec"
CLAIM = f"{SPEC}/lti/claim"
DEEP = f"{SPEC}/lti-dl/claim"
GRADES = f"{SPEC}/lti-ags/claim/endpoint"
ROSTER = f"{SPEC}/lti-nrps/claim/namesroleservice"
TOOL = f"{SPEC}/lti-tool-configuration"
SCORE_SCOPE = f"{SPEC}/lti-ags/scope/score"
ROSTER_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
LIS = "http://purl.imsglobal.org/vocab/lis/v2"
SUBMISSION = "https://canvas.instructure.com/lti/submission"
ACTIVITY = {"Initialized", "Started", "InProgress", "Submitted", "Completed"}
GRADING = {"NotReady", "Failed", "Pending", "PendingManual", "FullyGraded"}
COLUMN_MAXIMUM = 100
PAGE_SIZE = 50

STORAGE_SCRIPT = """<script>
const kept = {};
addEventListener("message", ({data, origin, source}) => {
  if (data.subject === "lti.put_data") kept[origin + data.key] = data.value;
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
        self.grades, self.scores = {}, []  # By (column, subject), out of 100; every score taken.
        self.unpublished, self.attempts_left = set(), {}
        self.picked, self.registered, self.registration_token = None, None, secrets.token_hex(8)
        self._saved_at = {}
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
            f"{CLAIM}/roles": [f"{LIS}/membership#{role}"],
            f"{CLAIM}/context": {"id": course, "title": f"Course {course}"},
            f"{CLAIM}/custom": custom or ([] if self.is_moodle else {}),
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
        claims = self._verified(form["client_assertion"], f"{self.url}/token")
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
        score = json.loads(request.data)
        stamp, key = datetime.fromisoformat(score["timestamp"]), (column, score["userId"])
        if (
            request.content_type != "application/vnd.ims.lis.v1.score+json"
            or (self.is_moodle and request.query_string != b"type_id=7")
            or stamp.tzinfo is None
            or score["activityProgress"] not in ACTIVITY
            or score["gradingProgress"] not in GRADING
        ):
            return "Incorrect score received", 400
        if refusal := self._refusal(key, score, stamp.timestamp()):
            return refusal
        counts = "scoreGiven" in score and score["gradingProgress"] == "FullyGraded"
        grade = COLUMN_MAXIMUM * score["scoreGiven"] / score["scoreMaximum"] if counts else None
        self.grades[key] = min(grade, COLUMN_MAXIMUM) if grade and self.is_moodle else grade
        self.scores.append(score)
        # Moodle compares the next timestamp with its own clock at this moment.
        own_time = int(max(self.now(), stamp.timestamp()))
        self._saved_at[key] = own_time if self.is_moodle else stamp.timestamp()
        return "" if self.is_moodle else {"resultUrl": f"{self.url}/results/1"}

    def _refusal(self, key, score, stamp):
        unprocessable = 400 if self.is_moodle else 422
        if self.people.get(score["userId"]) != "Learner":
            return "User not found in course or is not a student", unprocessable
        if "scoreGiven" in score and not score.get("scoreMaximum"):
            return "ScoreMaximum not supplied when ScoreGiven present", unprocessable
        saved_at = self._saved_at.get(key, 0)
        if self.is_moodle:
            return ("Refusing score with an earlier timestamp", 409) * (int(stamp) <= saved_at)
        if stamp < saved_at:
            return "Provided timestamp is before the last update", 400
        if key[0] in self.unpublished:
            return "This assignment is still unpublished", 422
        if score.get(SUBMISSION, {}).get("new_submission", True):
            self.attempts_left[key] = self.attempts_left.get(key, 1) - 1
            if self.attempts_left[key] < 0:
                return "The maximum number of allowed attempts has been reached", 422
        return None

    def roster(self, course):
        self._require(ROSTER_SCOPE)
        if request.headers["Accept"] != "application/vnd.ims.lti-nrps.v2.membershipcontainer+json":
            abort(406)
        prefix = "" if self.is_moodle else f"{LIS}/membership#"
        start = request.args.get("From", 0, type=int)
        page = list(self.people.items())[start : start + PAGE_SIZE]
        reply = jsonify(
            members=[
                {
                    "user_id": id,
                    "name": f"Person {id}",
                    "roles": [prefix + role],
                    "status": "Active",
                }
                for id, role in page
            ]
        )
        links = [f'<{self.url}/Roster/{course}>; rel="first"']
        if start + PAGE_SIZE < len(self.people):
            links.append(f'<{self.url}/Roster/{course}?From={start + PAGE_SIZE}>; rel="next"')
        reply.headers["Link"] = ",".join(links)
        return reply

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
        return {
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
        self.registered = body
        deployment = {"deployment_id": self.deployment_id} if self.is_moodle else {}
        return {**body, "client_id": self.client_id, TOOL: tool | deployment}, 201
