"""The main game's API: one view for each endpoint."""

from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from game import randomness
from game.api import serializers
from game.api.clients import client_key_of
from game.api.endpoint import (
    Endpoint,
    active_snapshot,
    answer_or_404,
    replies,
    today_or_503,
    validated,
)
from game.api.fields import normalised
from game.days import clock, schedule
from game.play import counting, judging, practice
from game.rules import MAX_ATTEMPTS


class Daily(Endpoint):
    @extend_schema(parameters=[serializers.DailyQuery], responses=replies(serializers.DailyReply))
    @method_decorator(never_cache)
    def get(self, request: Request) -> Response:
        """Today's puzzle, or an earlier day's."""
        snapshot = active_snapshot()
        today = today_or_503()
        day = validated(serializers.DailyQuery, request.query_params.dict()).get("date", today)
        if not snapshot.config.first_day <= day <= today:
            raise NotFound(_("There is no puzzle for that date."))
        word_id = schedule.word_id_on(day, snapshot)
        if word_id is None:
            raise NotFound(_("This site has no words to play yet."))
        if (day < today or not snapshot.targets) and snapshot.is_withdrawn(word_id):
            raise NotFound(_("That day’s word has been withdrawn."))
        return Response({"wordId": word_id} | clock.describe(day, snapshot.config))


class Guess(Endpoint):
    @extend_schema(request=serializers.GuessRequest, responses=replies(serializers.GuessReply))
    def post(self, request: Request) -> Response:
        """Scores a guess. Later misses add the hint, and the end of a game the answer."""
        params = validated(serializers.GuessRequest, request.data)
        snapshot = active_snapshot()
        answer = answer_or_404(snapshot, params["wordId"])
        reply = judging.judge(snapshot, answer, params["guess"], params["tryNo"])
        if not reply["valid"]:
            counting.count_refusal(snapshot, params["guess"], client_key_of(request))
        elif not params["again"]:
            counting.count_guess(
                snapshot, answer, params["tryNo"], client_key_of(request), won=reply["correct"]
            )
        return Response(reply)


class GiveUp(Endpoint):
    @extend_schema(request=serializers.GiveUpRequest, responses=replies(serializers.Reveal))
    def post(self, request: Request) -> Response:
        """Ends a game as a loss, and tells the answer."""
        params = validated(serializers.GiveUpRequest, request.data)
        snapshot = active_snapshot()
        answer = answer_or_404(snapshot, params["wordId"])
        counting.count_guess(snapshot, answer, MAX_ATTEMPTS, client_key_of(request), won=False)
        return Response(judging.reveal(snapshot, answer))


class PlayAgain(Endpoint):
    @extend_schema(request=serializers.PlayAgainRequest, responses=replies(serializers.WordReply))
    def post(self, request: Request) -> Response:
        """Draws a practice word that suits the player's skill."""
        params = validated(serializers.PlayAgainRequest, request.data)
        answer = practice.draw(
            active_snapshot(), params["skillMetric"], set(params["exclude"]), randomness.source()
        )
        if answer is None:
            raise NotFound(_("This site has no other words to play yet."))
        return Response({"wordId": answer.id})


class Validate(Endpoint):
    @extend_schema(responses=replies(serializers.ValidateReply))
    def get(self, request: Request, word: str) -> Response:
        """Whether a word is accepted as a guess."""
        snapshot = active_snapshot()
        return Response({"valid": snapshot.accepts(normalised(word))})


class Challenge(Endpoint):
    @extend_schema(responses=replies(serializers.WordReply))
    def get(self, request: Request, id: int) -> Response:
        """Whether a new game can begin on this word, as from a friend's link."""
        snapshot = active_snapshot()
        if snapshot.is_withdrawn(answer_or_404(snapshot, id).id):
            raise NotFound(_("That word has been withdrawn."))
        return Response({"wordId": id})
