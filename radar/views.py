"""Radar's page and its API."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, ParseError
from rest_framework.request import Request
from rest_framework.response import Response

from game import randomness, views
from game.api.endpoint import Endpoint, active_snapshot, replies, today_or_503, validated
from game.banks.catalogue import active
from game.banks.snapshots import Snapshot
from game.days import clock
from radar import board_ids, boards, play, serializers, word_pool
from radar.grid import Board


def page(request: HttpRequest) -> HttpResponse:
    if not word_pool.of(active_snapshot()):
        raise Http404
    return views.page("radar/radar.html")(request)


def _radar_bank_or_404() -> Snapshot:
    snapshot = active_snapshot()
    if not word_pool.of(snapshot):
        raise NotFound(_("This game has no words for Radar."))
    return snapshot


def _describe(board: Board) -> dict[str, Any]:
    return {"boardId": board_ids.encode(board, active.get()), **play.marks(board)}


class Daily(Endpoint):
    @extend_schema(responses=replies(serializers.DailyBoardReply))
    @method_decorator(never_cache)
    def get(self, request: Request) -> Response:
        """Today's Radar board."""
        snapshot = _radar_bank_or_404()
        today = today_or_503()
        board = boards.daily(snapshot, today)
        return Response(_describe(board) | clock.describe(today, snapshot.config))


class Practice(Endpoint):
    @extend_schema(
        request=serializers.PracticeRequest, responses=replies(serializers.PracticeReply)
    )
    def post(self, request: Request) -> Response:
        """A practice board. A seed gives the same one for as long as the word list is the same."""
        params = validated(serializers.PracticeRequest, request.data)
        seed = params.get("seed") or randomness.source().randbytes(6).hex()
        board = boards.practice(
            _radar_bank_or_404(),
            seed,
            crossing=params["crossing"],
            marks_starts=params["firstLetters"],
        )
        return Response(_describe(board) | {"seed": seed})


class Play(Endpoint):
    @extend_schema(request=serializers.PlayRequest, responses=replies(serializers.PlayReply))
    def post(self, request: Request) -> Response:
        """Replays all the moves of a game so far."""
        params = validated(serializers.PlayRequest, request.data)
        board = board_ids.decode(params["boardId"], active.get())
        if board is None:
            raise NotFound(_("This site has no board with that id."))
        game = play.Game(board)
        try:
            for move in params["moves"]:
                game.make(move)
        except play.IllegalMove as error:
            raise ParseError(str(error)) from None
        return Response(game.report())
