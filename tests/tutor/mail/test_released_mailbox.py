from email import message_from_bytes, policy

import pytest

from lexiloop.storage.mailbox import open_mailbox
from tests.releases.stored import RELEASES, read, unpack
from tests.tutor.mail.letters import BOB, OFF_COURSE, TEACHER, body, reply_to


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_mailbox_keeps_its_answers_and_relays_an_open_referral(release, post):
    unpack(release, "mailbox.db", post.variables["data_dir"])
    with open_mailbox(post.variables["data_dir"]) as mailbox:
        assert [one.question for one in mailbox.kept_answers()] == [OFF_COURSE]

    referral = message_from_bytes(read(release, "referral.eml"), policy=policy.default)
    [relayed] = post.serve(reply_to(referral, "A spinning neutron star.", TEACHER))
    assert relayed["To"] == BOB
    assert "A spinning neutron star." in body(relayed)
