"""The solver page, and the API for advice, reviews and openers."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.endpoint import Endpoint, active_snapshot, answer_or_404, replies, validated
from game.views import page
from solver import serializers
from solver.advice import adviser_cache
from solver.advice import replies as build


class Solver(Endpoint):
    @extend_schema(exclude=True)
    def get(self, request: HttpRequest) -> HttpResponse:
        return page("solver/solver.html")(request)

    @extend_schema(request=serializers.SolverRequest, responses=replies(serializers.SolverReply))
    def post(self, request: Request) -> Response:
        """The words that fit some rows, and what to play next."""
        params = validated(serializers.SolverRequest, request.data)
        rows = [(row["guess"], row["result"]) for row in params["rows"]]
        snapshot = active_snapshot()
        adviser = adviser_cache.of(snapshot)
        return Response(build.advice(snapshot, adviser, rows, hard=params["hardMode"]))


class Review(Endpoint):
    @extend_schema(request=serializers.ReviewRequest, responses=replies(serializers.ReviewReply))
    def post(self, request: Request) -> Response:
        """What happened at each guess of a game that was won, lost or given up, and why."""
        params = validated(serializers.ReviewRequest, request.data)
        snapshot = active_snapshot()
        guesses = params["guesses"]
        answer = params.get("word") or answer_or_404(snapshot, params["wordId"])
        if (answer if isinstance(answer, str) else answer.text) in guesses[:-1]:
            raise ParseError(_("The guesses go on after the game was won."))
        adviser = adviser_cache.of(snapshot)
        hard = params["hardMode"]
        return Response(build.game_review(snapshot, adviser, answer, guesses, hard=hard))


class Openers(Endpoint):
    @extend_schema(
        parameters=[serializers.OpenersQuery], responses=replies(serializers.OpenersReply)
    )
    def get(self, request: Request) -> Response:
        """The best first guesses, and how any other compares."""
        params = validated(serializers.OpenersQuery, request.query_params.dict())
        snapshot = active_snapshot()
        adviser = adviser_cache.of(snapshot)
        return Response(
            build.openers(snapshot, adviser, params.get("word"), hard=params["hardMode"])
        )
