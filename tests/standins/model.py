"""A strict stand-in for an OpenAI-compatible server, which can misbehave on request.

    async with Model() as model:            # settings: llm_base_url=model.url
        model.replies["tutor"] = lambda data: {"answer": data["facts"][0]}
        model.fail_next("hang", "http_500")   # one fault for each of the next requests
        model.broken["gpt-4o-mini"] = "quota"  # every request to one model, or to "*"

A fault is the name of one of the `_fault_…` methods. `Model(Ollama())` follows the rules of
another provider than OpenAI.
"""

import asyncio
import json
import re
from collections import deque
from dataclasses import dataclass

from aiohttp import web

from tests.standins.model_providers import OpenAI

KEY = "sk-stand-in-secret"

# With `json_object`, a request names its task only by the title of the schema in its prompt.
_TASKS = {"Pong": "probe", "Found": "look_up", "Opinion": "judge", "Batch": "top_up"}


@dataclass(frozen=True)
class Call:
    task: str
    model: str
    instructions: str
    data: dict
    body: dict
    headers: dict


def sense(foreign, native, pos="noun", **fields):
    """One meaning as the model writes it. A side is a lemma, or a dict of some of its fields."""

    def side(given):
        given = {"lemma": given} if isinstance(given, str) else given
        return {"synonyms": [], "gloss": "", "example": f"{given['lemma']}!"} | given

    usual = {"pos": pos, "grammar": [], "level": "B2", "topic": "everyday", "forms": []}
    return {"foreign": side(foreign), "native": side(native)} | usual | fields


class Model:
    def __init__(self, provider=None):
        self.provider = provider or OpenAI()
        self.load_seconds = 0  # above 0, the model is not in memory yet
        self.calls = []  # all but the client's own probes
        self.probes = []
        self.mistakes = []  # requests that a correct client would not make
        self.dictionary = {}  # what is typed: its senses
        self.synonyms = set()  # the answers that it accepts
        self.other_meanings = set()  # those of them that translate another sense
        self.batches = deque()  # the senses for each top-up in turn
        self.reason = "it means something else"
        self.replies = {
            "probe": lambda _: {"ok": True},
            "look_up": self._look_up,
            "judge": lambda data: {
                "reason": self.reason,
                "accept": data["answer"] in self.synonyms,
                "other_meaning": data["answer"] in self.other_meanings,
            },
            "top_up": lambda _: {"senses": self.batches.popleft() if self.batches else []},
        }
        self.broken = {}
        self.release = asyncio.Event()  # lets the requests go that the fault "hold" keeps
        self._faults = deque()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post(f"{self.provider.path}/chat/completions", self._serve)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}{self.provider.path}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail_next(self, *faults):
        self._faults.extend(faults)

    def _look_up(self, data):
        senses = self.dictionary.get(data["text"], [])
        return {"exists": bool(senses), "senses": senses}

    async def _serve(self, request):
        body = await request.json()
        if self.provider.needs_key and not request.headers["Authorization"].startswith(
            "Bearer sk-"
        ):
            return _error(401, "authentication_error", "invalid_api_key")
        if problems := list(self.provider.problems(body)):
            self.mistakes.append((problems, body))
            return _error(400, "invalid_request_error", "unsupported_value", problems[0])
        system, user = (message["content"] for message in body["messages"])
        task = _task(body["response_format"], system)
        call = Call(task, body["model"], system, json.loads(user), body, request.headers)
        (self.probes if call.task == "probe" else self.calls).append(call)

        if self.load_seconds:
            # As in Ollama, the loading is abandoned if the client disconnects.
            await asyncio.sleep(self.load_seconds)
            self.load_seconds = 0
        fault = self.broken.get(call.model) or self.broken.get("*")
        if self._faults and call.task != "probe":
            fault = self._faults.popleft()
        if not fault and self.provider.reasons(body):
            fault = "endless_reasoning"
        if fault:
            return await getattr(self, f"_fault_{fault}")(request, call)
        return _completion(self._content(call))

    def _content(self, call):
        return json.dumps(self.replies[call.task](call.data), ensure_ascii=False)

    async def _fault_hold(self, _request, call):
        await self.release.wait()
        return _completion(self._content(call))

    async def _fault_hang(self, *_):
        await asyncio.Future()

    async def _fault_trickle(self, request, _call):
        response = web.StreamResponse(headers={"Content-Type": "application/json"})
        await response.prepare(request)
        while request.transport and not request.transport.is_closing():
            await response.write(b" ")
            await asyncio.sleep(0.05)
        return response

    async def _fault_disconnect(self, request, _call):
        request.transport.close()
        return web.Response()

    async def _fault_refuse(self, *_):
        return _completion(None, refusal="I can't help with that.")

    async def _fault_filter(self, *_):
        return _completion("", "content_filter")

    async def _fault_truncate(self, _request, call):
        return _completion(self._content(call)[:12], "length")

    async def _fault_endless_reasoning(self, *_):
        return _completion("", "length")

    async def _fault_think(self, _request, call):
        return _completion(f"<think>\nPerhaps {{}} will do.\n</think>\n\n{self._content(call)}")

    async def _fault_fence(self, _request, call):
        return _completion(f"```json\n{self._content(call)}\n```\n")

    async def _fault_prose(self, *_):
        return _completion("Sure! That looks right to me.")

    async def _fault_wrong_shape(self, *_):
        return _completion('{"verdict": "fine"}')

    async def _fault_no_choices(self, *_):
        return web.json_response({"choices": []})

    async def _fault_html(self, *_):
        return web.Response(text="<html><h1>Sign in</h1></html>", content_type="text/html")

    async def _fault_http_500(self, *_):
        return _error(500, "server_error", None)

    async def _fault_bad_request(self, *_):
        return _error(400, "invalid_request_error", "unsupported_parameter")

    async def _fault_bad_key(self, request, _call):
        message = f"Incorrect API key provided: {request.headers['Authorization']}"
        return _error(401, "invalid_request_error", "invalid_api_key", message)

    async def _fault_rate_limit(self, *_):
        return _error(429, "requests", "rate_limit_exceeded")

    async def _fault_long_rate_limit(self, *_):
        return _error(429, "requests", "rate_limit_exceeded", headers={"Retry-After": "300"})

    async def _fault_dated_rate_limit(self, *_):
        headers = {"Retry-After": "Fri, 31 Dec 2100 23:59:59 GMT"}
        return _error(429, "requests", "rate_limit_exceeded", headers=headers)

    async def _fault_bare_rate_limit(self, *_):
        return web.Response(status=429, text="Too Many Requests", headers={"Retry-After": "soon"})

    async def _fault_region(self, *_):
        return _error(403, "request_forbidden", "unsupported_country_region_territory")

    async def _fault_flagged(self, _request, call):
        metadata = {"reasons": ["violence"], "flagged_input": json.dumps(call.data)}
        return web.json_response(_openrouter_error(403, metadata=metadata), status=403)

    async def _fault_flagged_in_200(self, request, call):
        response = await self._fault_flagged(request, call)
        response.set_status(200)
        return response

    async def _fault_unexplained_403(self, *_):
        return web.json_response(_openrouter_error(403), status=403)

    async def _fault_bad_request_in_200(self, *_):
        return web.json_response(_openrouter_error(400))

    async def _fault_no_credit_in_200(self, *_):
        return web.json_response(_openrouter_error(402))

    async def _fault_rate_limit_in_200(self, *_):
        return web.json_response(_openrouter_error(429))

    async def _fault_outage_in_200(self, *_):
        return web.json_response(_openrouter_error(502))

    async def _fault_error_in_choice(self, _request, call):
        choice = {"message": {"content": self._content(call)[:12]}, "finish_reason": "error"}
        return web.json_response({"choices": [choice | _openrouter_error(502)]})

    async def _fault_overloaded(self, *_):
        return _completion("", "insufficient_system_resource")

    async def _fault_quota(self, *_):
        return _error(429, "insufficient_quota", "credit_balance_exhausted")


def _task(response_format, instructions):
    if response_format["type"] == "json_schema":
        return response_format["json_schema"]["name"]
    title = json.loads(instructions.splitlines()[-1])["title"]
    name = re.sub(r"^_|WithForms$", "", title)
    return _TASKS.get(name, name.lower())


def _openrouter_error(code, **more):
    return {"error": {"code": code, "message": "The stand-in says no."} | more}


def _completion(content, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    return web.json_response(
        {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 0,
            "model": "stand-in",
            "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
            "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
        }
    )


def _error(status, kind, code, message="The stand-in says no.", headers=None):
    error = {"message": message, "type": kind, "code": code, "param": None}
    return web.json_response({"error": error}, status=status, headers=headers)
