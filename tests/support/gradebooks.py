"""How Moodle and Canvas take a score: the same checks, in the order of their own source.

Grades are by (column, subject), out of 100.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from flask import request

MEDIA_TYPE = "application/vnd.ims.lis.v1.score+json"
EXTENSION = "https://canvas.instructure.com/lti/submission"
REQUIRED = ("userId", "activityProgress", "gradingProgress", "timestamp")
ACTIVITY = {"Initialized", "Started", "InProgress", "Submitted", "Completed"}
GRADING = {"NotReady", "Failed", "Pending", "PendingManual", "FullyGraded"}
COLUMN_MAXIMUM = 100


def seconds_of(text):
    moment = datetime.fromisoformat(text)
    assert moment.tzinfo
    return moment.timestamp()


def scaled(score):
    return COLUMN_MAXIMUM * score["scoreGiven"] / score["scoreMaximum"]


class Gradebook:
    def __init__(self, lms):
        self.lms = lms
        self.grades, self.scores = {}, []  # `scores`: every one that was taken.
        self.deleted = set()  # Columns.
        self.saved_at = {}

    def is_student(self, score):
        return self.lms.people.get(score.get("userId")) in ("Learner", "StudentView")


class MoodleGradebook(Gradebook):
    """After mod/lti/service/gradebookservices: scores.php, and `save_grade_item`."""

    def __init__(self, lms):
        super().__init__(lms)
        self.locked = set()  # Columns, or single grades.

    def take(self, column, score):
        if request.content_type != MEDIA_TYPE or request.query_string != b"type_id=7":
            return self._error(400, "No context or unsupported content type")
        if column in self.deleted:
            return self._error(404, "Not Found: Grade item 3 doesn't exist")
        lacks_maximum = "scoreGiven" in score and "scoreMaximum" not in score
        if set(REQUIRED) - score.keys() or lacks_maximum or not self.is_student(score):
            return self._error(400, f"Incorrect score received{json.dumps(score)}")
        key, stamp = (column, score["userId"]), int(seconds_of(score["timestamp"]))
        if self.saved_at.get(key, 0) >= stamp:
            return self._error(409, "Refusing score with an earlier timestamp for item 3")
        if self.locked & {column, key}:
            return self._error(500, "Internal Server Error")
        counts = "scoreGiven" in score and score["gradingProgress"] == "FullyGraded"
        self.grades[key] = min(scaled(score), COLUMN_MAXIMUM) if counts else None
        self.saved_at[key] = max(int(self.lms.now()), stamp)  # It saves by its own clock.
        self.scores.append(score)
        return ""

    def _error(self, status, reason):
        asked = {"method": "POST", "url": request.full_path}
        return {"status": status, "reason": reason, "request": asked}, status


@dataclass
class Submission:
    attempt: int = 0
    submitted_at: float | None = None


class CanvasGradebook(Gradebook):
    """After app/controllers/lti/ims/scores_controller.rb, at commit 018d0a3 of canvas-lms.

    Its checks and actions have the same names here. Files, comments and pass/fail columns are
    left out.
    """

    def __init__(self, lms):
        super().__init__(lms)
        self.unpublished = set()  # Columns.
        self.allowed_attempts = None
        self.submissions = defaultdict(Submission)

    def take(self, column, score):
        assert request.content_type == MEDIA_TYPE
        key = column, score.get("userId")
        for check in (
            self._verify_line_item_in_context,
            self._verify_user_in_context,
            self._verify_required_params,
            self._verify_assignment_published,
            self._verify_valid_timestamp,
            self._verify_valid_score_maximum,
            self._verify_valid_score_given,
            self._verify_valid_submitted_at,
            self._verify_attempts_for_online_upload,
        ):
            if refusal := check(key, score):
                return refusal
        if self._new_submission(score) and self._trigger_submission(score):
            self._submit_homework(key, score)
        self._update_or_create_result(key, score)
        return {"resultUrl": f"{self.lms.url}/results/1"}

    def _error(self, status, message):
        kind = {400: "bad_request", 422: "unprocessable_entity"}[status]
        return {"errors": {"type": kind, "message": message}}, status

    def _verify_line_item_in_context(self, key, score):
        missing = {"errors": [{"message": "The specified resource does not exist."}]}
        return key[0] in self.deleted and (missing, 404)

    def _verify_user_in_context(self, key, score):
        cause = "User not found in course or is not a student"
        return not self.is_student(score) and self._error(422, cause)

    def _verify_required_params(self, key, score):
        return not all(map(score.get, REQUIRED)) and self._error(400, "A parameter is missing")

    def _verify_assignment_published(self, key, score):
        cause = "This assignment is still unpublished"
        return key[0] in self.unpublished and self._error(422, cause)

    def _verify_valid_timestamp(self, key, score):
        cause = f"Provided timestamp of {score['timestamp']} before last updated timestamp"
        is_late = self.saved_at.get(key, 0) > seconds_of(score["timestamp"])
        return is_late and self._error(400, cause)

    def _verify_valid_score_maximum(self, key, score):
        is_valid = self._reset_score(score) or score.get("scoreMaximum", 0) > 0
        return not is_valid and self._error(422, "ScoreMaximum must be given, and above 0")

    def _verify_valid_score_given(self, key, score):
        is_valid = self._reset_score(score) or score["scoreGiven"] >= 0
        return not is_valid and self._error(422, "ScoreGiven must not be negative")

    def _verify_valid_submitted_at(self, key, score):
        is_ahead = (self._submitted_at(score) or 0) > self.lms.now() + 60
        return is_ahead and self._error(400, "Provided submitted_at timestamp in the future")

    def _verify_attempts_for_online_upload(self, key, score):
        submission, allowed = self.submissions[key], self.allowed_attempts
        if not self._new_submission(score) or allowed is None or submission.attempt < allowed:
            return None
        if submission.submitted_at and submission.submitted_at == self._submitted_at(score):
            return None
        return self._error(422, "The maximum number of allowed attempts has been reached")

    def _submit_homework(self, key, score):
        """The model counts an attempt whenever the time of submission changes."""
        submission, moment = self.submissions[key], self._submitted_at(score) or self.lms.now()
        submission.attempt += moment != submission.submitted_at
        submission.submitted_at = moment

    def _update_or_create_result(self, key, score):
        assert score["activityProgress"] in ACTIVITY and score["gradingProgress"] in GRADING
        self._score_submission(key, score)
        self.saved_at[key] = seconds_of(score["timestamp"])
        self.scores.append(score)

    def _score_submission(self, key, score):
        flags = score.get(EXTENSION, {})
        if flags.get("preserve_score") or self._reset_score(score):
            if not flags.get("preserve_score"):
                self.grades[key] = None
        elif not (flags.get("prioritize_non_tool_grade") and self.grades.get(key) is not None):
            self.grades[key] = scaled(score)

    def _reset_score(self, score):
        is_accepted = score["gradingProgress"] in ("FullyGraded", "PendingManual")
        return not is_accepted or score.get("scoreGiven") is None

    def _new_submission(self, score):
        flags = score.get(EXTENSION, {})
        return flags.get("new_submission") is not False and flags.get("submission_type") != "none"

    def _trigger_submission(self, score):
        """The stricter of the two rules between which a feature flag chooses."""
        return score["activityProgress"] in ("Submitted", "Completed")

    def _submitted_at(self, score):
        usual = score.get("submission", {}).get("submittedAt")
        text = usual or score.get(EXTENSION, {}).get("submitted_at")
        return text and seconds_of(text)
