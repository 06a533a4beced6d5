import ssl
import stat
from datetime import timedelta

import httpx2
import pytest

from cardteller.web import certificate as certificates
from cardteller.web.certificate import certificate

HOSTS = ["localhost", "192.168.1.20"]


def test_a_client_that_trusts_the_certificate_plays_over_https_and_again_after_a_restart(serve):
    first = serve(https=True)
    first.merryweather()
    trust = ssl.create_default_context(cadata=first.server.certificate.path.read_text())
    first.stop()
    served = serve(https=True)
    with httpx2.Client(verify=trust, trust_env=False) as browser:
        assert "Secure" in browser.get(served.server.url).headers["set-cookie"]
        links = browser.get(f"{served.base}/api/tables/year/links").json()
    assert links["screen"].startswith("https://127.0.0.1:")


@pytest.mark.parametrize("https", [False, True])
def test_only_the_servers_own_scheme_is_its_origin(serve, https):
    served = serve(https=https)
    origins = [f"{scheme}://127.0.0.1:{served.server.port}" for scheme in ("http", "https")]
    statuses = [served.host.get("/api/tables", headers={"Origin": o}).status_code for o in origins]
    assert statuses == ([403, 200] if https else [200, 403])


def test_a_certificate_is_private_and_is_kept_for_every_network_that_it_has_met(tmp_path):
    path = tmp_path / "certificate.pem"
    home, again = certificate(path, HOSTS), certificate(path, HOSTS)
    assert (home.new, again.new, again.fingerprint) == (True, False, home.fingerprint)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert certificate(path, ["10.0.0.7"]).new
    assert not certificate(path, HOSTS).new


def test_a_damaged_or_expiring_certificate_is_made_afresh(tmp_path, monkeypatch):
    path = tmp_path / "certificate.pem"
    with monkeypatch.context() as patch:
        patch.setattr(certificates, "_LASTS", timedelta(hours=1))
        certificate(path, HOSTS)
    assert certificate(path, HOSTS).new
    path.write_bytes(path.read_bytes()[:-80])
    assert [certificate(path, HOSTS).new for _ in range(2)] == [True, False]
