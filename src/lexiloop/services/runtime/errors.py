"""Why a use case did nothing. Raising one of these rolls its transaction back."""


class NotRegisteredError(Exception):
    """The learner has yet to choose their languages and level."""


class StaleError(Exception):
    """The request is about something that is over or gone."""


class AlreadyHandledError(Exception):
    """The update was delivered before."""
