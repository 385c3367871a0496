"""A hub's address, which holds a password. No message here or elsewhere quotes one whole."""

from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from tablekeeper.errors import Unreadable
from tablekeeper.text import tr

_SCHEMES = ("postgresql", "postgres")
_USUAL_PORT = 5432
# Of an administrator's options, only these say how to reach the server rather than who is calling.
_PASSED_ON = ("sslmode", "sslrootcert", "channel_binding")


@dataclass(frozen=True)
class HubAddress:
    """A checked `postgresql://` URL. Its `repr` leaves the URL out."""

    url: str = field(repr=False)

    @classmethod
    def read(cls, text: str) -> "HubAddress":
        url = text.strip()
        if not _is_sound(url):
            example = "postgresql://NAME:PASSWORD@COMPUTER/DATABASE"
            raise Unreadable(
                tr("That is not a hub’s address."),
                tr("It looks like {example}. In a password, write @ as %40 and / as %2F.", example=example),
            )
        return cls(url)

    @classmethod
    def of(cls, user: str, password: str, host: str, port: int, database: str, options: str = "") -> "HubAddress":
        place = f"[{host}]" if ":" in host else quote(host, safe="")
        url = (
            f"postgresql://{quote(user, safe='')}:{quote(password, safe='')}@{place}:{port}/{quote(database, safe='')}"
        )
        return cls(f"{url}?{options}" if options else url)

    @classmethod
    def typed(cls, user: str, password: str, server: str, database: str) -> "HubAddress":
        """From a form, where the server is a name or an IP address, perhaps with `:port`."""
        try:
            parts = urlsplit(f"//{server.strip()}")
            port = parts.port or _USUAL_PORT
        except ValueError:
            parts = urlsplit("")
        if not parts.hostname or parts.path or parts.username:
            raise Unreadable(tr("Write the server like {example}.", example="192.168.1.20 / 192.168.1.20:5432"))
        return cls.of(user.strip(), password, parts.hostname, port, database.strip())

    @property
    def is_on_this_computer(self) -> bool:
        host = urlsplit(self.url).hostname or "localhost"
        return host in ("localhost", "::1") or host.startswith("127.")

    @property
    def options(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))

    @property
    def options_to_pass_on(self) -> str:
        return urlencode({name: value for name, value in self.options.items() if name in _PASSED_ON}, quote_via=quote)

    @property
    def place(self) -> str:
        """The server and the database, fit to show."""
        parts = urlsplit(self.url)
        host = unquote(parts.hostname or self.options.get("host", "localhost"))
        port = "" if parts.port in (None, _USUAL_PORT) else f":{parts.port}"
        return f"{host}{port}{unquote(parts.path)}"

    def without_password(self, message: str) -> str:
        """Someone else's message, with the password struck out in case it is there."""
        written = urlsplit(self.url).password or ""
        for password in filter(None, (written, unquote(written), self.options.get("password"))):
            message = message.replace(password, "…")
        return message


def _is_sound(url: str) -> bool:
    """A bare @ or / in a password would make part of it the computer's or the database's name, and so be shown."""
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return False
    has_stray_sign = url.count("@") > min(1, parts.netloc.count("@")) or "#" in url
    return parts.scheme in _SCHEMES and port != 0 and url.isprintable() and not has_stray_sign
