"""How the providers of chat completions differ: what each refuses, and when its model reasons.

The rules come from the providers' documentation and source. Where a provider would silently ignore
a parameter, its stand-in refuses it, so that a setting which does nothing cannot pass a test.
"""

_UNSUPPORTED = {"allOf", "not", "if", "default", "minLength", "maxLength"}
_REQUIRED = {"model", "messages", "response_format"}


def strict_mode_errors(schema):
    """What OpenAI's strict mode would refuse in a schema."""
    yield from _UNSUPPORTED & schema.keys()
    if schema.get("type") == "object":
        if schema.get("additionalProperties") is not False:
            yield "additionalProperties must be false"
        if set(schema.get("required", ())) != set(schema["properties"]):
            yield "every property must be required"
    parts = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    for part in [*parts, *schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
        yield from strict_mode_errors(part)


class Provider:
    path = "/v1"
    needs_key = False
    formats = ("json_schema", "json_object")
    parameters = ("max_tokens",)
    efforts = ("none", "low", "medium", "high")

    def problems(self, body):
        for name in body.keys() - _REQUIRED - set(self.parameters):
            yield f"Unsupported parameter: {name}"
        if "reasoning_effort" in body and body["reasoning_effort"] not in self.efforts:
            yield "Unsupported value of reasoning_effort"
        wanted = body["response_format"]
        if wanted["type"] not in self.formats:
            yield "This response_format type is unavailable now"
        elif wanted["type"] == "json_schema":
            schema = wanted["json_schema"]["schema"]
            yield from strict_mode_errors(schema)
            if not wanted["json_schema"]["strict"] or schema.get("type") != "object":
                yield "The schema must be a strict object"
        elif not any("json" in message["content"].lower() for message in body["messages"]):
            yield "The prompt must contain the word 'json'"

    def reasons(self, body):
        return body.get("reasoning_effort") != "none"


class OpenAI(Provider):
    parameters = ("max_tokens", "max_completion_tokens", "reasoning_effort")

    def problems(self, body):
        yield from super().problems(body)
        unsupported = "max_tokens" if _is_gpt_5(body) else "reasoning_effort"
        if unsupported in body:
            yield f"Unsupported parameter with this model: {unsupported}"

    def reasons(self, body):
        return _is_gpt_5(body) and super().reasons(body)


class Ollama(Provider):
    parameters = ("max_tokens", "reasoning_effort")


class LlamaCpp(Provider):
    """A build from before July 2026, which does not read `reasoning_effort`."""

    parameters = ("max_tokens", "max_completion_tokens", "chat_template_kwargs")

    def reasons(self, body):
        return body.get("chat_template_kwargs", {}).get("enable_thinking") is not False


class DeepSeek(Provider):
    path = ""
    needs_key = True
    formats = ("json_object",)
    parameters = ("max_tokens", "reasoning_effort", "thinking")
    efforts = ("low", "high", "max")

    def reasons(self, body):
        return body.get("thinking") != {"type": "disabled"}


class OpenRouter(Provider):
    path = "/api/v1"
    needs_key = True
    parameters = ("max_tokens", "reasoning", "provider")

    def reasons(self, body):
        return body.get("reasoning", {}).get("effort") != "none"


def _is_gpt_5(body):
    return body["model"].startswith("gpt-5")
