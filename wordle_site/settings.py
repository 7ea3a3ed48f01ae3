"""Django's settings, safe with nothing set. docs/deploying.md lists the environment variables."""

import os
import sys
from datetime import timedelta
from pathlib import Path

from django.http.request import split_domain_port
from platformdirs import user_data_path

from game.banks import languages
from wordle_site import environment

# Nothing here does heavy linear algebra, and idle BLAS threads burn processor time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and fixtures/ inside the package.
INSTALLED = (PACKAGE_DIR / "fixtures").is_dir()
BASE_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent
SHIPPED_WORDS_DIR = languages.FOLDER
DATA_DIR = environment.data_dir(user_data_path("fivefold") if INSTALLED else BASE_DIR / "data")

DEBUG = sys.argv[1:2] == ["runserver"]  # no variable turns it on, so none can by accident
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "wordle_site.urls"
WSGI_APPLICATION = "wordle_site.wsgi.application"

INSTALLED_APPS = [
    "wordle_site",
    "curation",
    "solver",
    "radar",
    "game",
    "wordle_site.apps.OperatorAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "axes",
]

MIDDLEWARE = [
    "wordle_site.serving.proxies.visitor_address",
    "wordle_site.middleware.health_for_any_host",
    "django.middleware.security.SecurityMiddleware",
    "wordle_site.middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "wordle_site.routing.select_bank",
    "wordle_site.middleware.optional_slash",
    "django.middleware.common.CommonMiddleware",
    "wordle_site.serving.rate_limits.RateLimitMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Address

SITE_URL = environment.site_url()
TRUSTED_NETWORKS = environment.trusted_proxies()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(split_domain_port(SITE_URL.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [f"{SITE_URL.scheme}://{SITE_URL.netloc.lower()}"]
HTTPS = SITE_URL is not None and SITE_URL.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# HSTS for subdomains, and preloading, would bind the owner's other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]  # of the admin
LANGUAGE_COOKIE_PATH = "/admin/"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [PACKAGE_DIR / "locale", languages.FOLDER]  # the admin's, the players'
PUZZLE_TIME_ZONES = {
    code: environment.time_zone(
        f"WORDLE_TIME_ZONE_{code.upper()}", languages.get(code).config.time_zone
    )
    for code in languages.FIRST
}
TIME_ZONE = PUZZLE_TIME_ZONES[LANGUAGE_CODE].key

# Static files

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "wordle_site.serving.static_files.Storage"},
}
WHITENOISE_KEEP_ONLY_HASHED_FILES = True

# API

THROTTLE = environment.switch("WORDLE_THROTTLE", default=True)
REQUEST_DEADLINE = 30  # seconds, from a request's first byte to its last
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "UNAUTHENTICATED_USER": None,
    "DEFAULT_PARSER_CLASSES": ["game.api.parsing.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "game.api.parsing.AlwaysJSON",
    "EXCEPTION_HANDLER": "game.api.errors.as_response",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Fivefold",
    "DESCRIPTION": "English is at the root. Every word bank has the same routes under its code.",
    "VERSION": "1",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_NAME_OVERRIDES": {"ColorsEnum": ["g", "y", "x"]},
}

# Logging in

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
CSRF_FAILURE_VIEW = "wordle_site.error_pages.stale_form"
LOGIN_REDIRECT_URL = "admin:index"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25  # hours
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "game.api.clients.client_key_of"
AXES_LOCKOUT_TEMPLATE = "wordle_site/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

# Keeping data

BACKUP_DAYS = environment.count("WORDLE_BACKUPS", default=7)
CHECK_DATABASE_EVERY = 3600  # seconds
WRITE_COUNTS_EVERY = 10

# Ranking

RANKING_LEASE = timedelta(seconds=10)  # how long a dead runner holds its piece
CELERY_BROKER_URL = environment.redis_url()
CELERY_TASK_DEFAULT_QUEUE = "fivefold"
# Results and retries live in the job rows, so tasks need no backend and no late acknowledgement.
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None

# Errors only: Django's warnings name request paths, and a path can hold a word.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"brief": {"()": "wordle_site.serving.faults.OneLineErrors"}},
    "handlers": {
        "errors": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["brief"]}
    },
    "root": {"handlers": ["errors"], "level": "ERROR"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},  # every scanner causes some
    },
}
