# Any image with Python 3.11 or newer, and its venv module, can be the base.
ARG BASE=docker.io/library/python:3.13-slim

FROM $BASE AS build
COPY . /source
RUN python3 -m venv /opt/fivefold \
    && /opt/fivefold/bin/pip install --no-cache-dir \
        --constraint /source/requirements-dev.txt "/source[postgres]" \
    && /opt/fivefold/bin/pip uninstall --yes pip setuptools \
    && rm -r /opt/fivefold/lib/*/site-packages/numpy/*/tests

FROM $BASE
COPY --from=build /opt/fivefold /opt/fivefold
# Celery takes a user whose group has no name for root, and warns.
RUN install -d -o 1000 -g 1000 -m 700 /data \
    && (getent group 1000 || echo 'fivefold:x:1000:' >> /etc/group) \
    && (getent passwd 1000 || echo 'fivefold:x:1000:1000::/data:/bin/false' >> /etc/passwd)
ENV PATH=/opt/fivefold/bin:$PATH HOME=/data WORDLE_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 1000:1000
# With a read-only root and no /tmp, Python keeps its temporary files here.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["wordle-site"]
CMD ["serve", "--host", "0.0.0.0"]
