import pytest
import trustme

from lexiloop.tutor.mail.servers.outages import OutageError, SetupError
from tests.standins.mail_smtp import Smtp
from tests.tutor.mail.letters import letter


@pytest.mark.parametrize("security", ["starttls", "none"])
def test_the_other_securities_work_when_asked_for(post, certificate, security):
    with Smtp(certificate, security) as smtp:
        post.serve(
            letter(),
            mail_imap_port=post.dovecot.plain_port,
            mail_imap_security=security,
            mail_smtp_port=smtp.port,
            mail_smtp_security=security,
        )
    assert len(smtp.letters) == 1


@pytest.mark.parametrize("security", [None, "starttls"])
def test_no_password_goes_to_an_smtp_server_without_tls(post, certificate, security):
    with Smtp(certificate, "none") as smtp, pytest.raises(OutageError, match="MAIL_SMTP_SECURITY"):
        post.serve(letter(), mail_smtp_port=smtp.port, mail_smtp_security=security)
    assert smtp.logins == []


def test_imap_does_not_fall_back_to_plain_text(post):
    with pytest.raises(OutageError, match="MAIL_IMAP_SECURITY"):
        post.serve(letter(), mail_imap_port=post.dovecot.plain_port)


@pytest.mark.parametrize(("port", "security"), [("tls_port", None), ("plain_port", "starttls")])
def test_an_imap_certificate_of_an_unknown_authority_is_refused(post, tmp_path, port, security):
    trustme.CA().cert_pem.write_to_path(tmp_path / "authority.pem")
    with pytest.raises(SetupError, match=r"IMAP server .* cannot be trusted"):
        post.serve(mail_imap_port=getattr(post.dovecot, port), mail_imap_security=security)


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_an_smtp_certificate_for_another_host_is_refused_at_the_start(post, authority, security):
    with (
        Smtp(authority.issue_cert("else.test"), security) as smtp,
        post.service(mail_smtp_port=smtp.port, mail_smtp_security=security) as service,
    ):
        service.stop.set()
        with pytest.raises(SetupError, match=r"SMTP server .* cannot be trusted"):
            service.run()
    assert smtp.logins == []
