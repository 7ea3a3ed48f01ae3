from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle

from game.api.endpoint import Endpoint, active_bank, answer_or_404, replies, validated
from game.rules import MAX_ATTEMPTS
from game.views import page
from solver import advisers, serializers
from solver.engine.review import review


class Solver(Endpoint):
    throttle_scope = "solver"

    def get_throttles(self) -> list[BaseThrottle]:
        return super().get_throttles() if self.request.method == "POST" else []

    @extend_schema(exclude=True)
    def get(self, request: HttpRequest) -> HttpResponse:
        return page("solver/solver.html")(request)

    @extend_schema(request=serializers.SolverRequest, responses=replies(serializers.SolverReply))
    def post(self, request: Request) -> Response:
        """The words that fit some rows, and what to play next."""
        asked = validated(serializers.SolverRequest, request.data)
        rows = [(row["guess"], row["result"]) for row in asked["rows"]]
        return Response(advisers.of(active_bank()).advise(rows, hard=asked["hardMode"]))


class Review(Endpoint):
    throttle_scope = "solver"

    @extend_schema(request=serializers.ReviewRequest, responses=replies(serializers.ReviewReply))
    def post(self, request: Request) -> Response:
        """Skill and luck, guess by guess, in a finished game."""
        asked = validated(serializers.ReviewRequest, request.data)
        snapshot = active_bank()
        target, guesses = answer_or_404(snapshot, asked["wordId"]).text, asked["guesses"]
        if target in guesses[:-1]:
            raise ParseError(_("The guesses go on after the game was won."))
        if guesses[-1] != target and len(guesses) < MAX_ATTEMPTS:
            raise ParseError(_("Only a finished game can be reviewed."))
        return Response(review(advisers.of(snapshot), target, guesses, hard=asked["hardMode"]))
