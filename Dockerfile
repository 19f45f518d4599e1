# Any image with Python 3.11 or newer will do. See docs/hosting.md.
ARG BASE=docker.io/library/python:3.13-slim

FROM $BASE AS build
WORKDIR /source
COPY . .
RUN python3 -m venv /opt/arboleda \
    && /opt/arboleda/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM $BASE
COPY --from=build /opt/arboleda /opt/arboleda
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home arboleda \
    && install -d -o arboleda -g arboleda -m 700 /data
# There is no VOLUME line: it would give each new container an empty volume, and hide the loss.
ENV PATH=/opt/arboleda/bin:$PATH ARBOLEDA_IN_IMAGE=1
USER 10001:10001
WORKDIR /data
HEALTHCHECK --interval=1m --timeout=30s --start-period=1m CMD ["arboleda", "health"]
# Dokku passes the Procfile's command, scripts/run, as an argument.
ENTRYPOINT ["sh", "-c", "[ \"$1\" != scripts/run ] || shift; exec arboleda \"${@:-run}\"", "sh"]
CMD ["run"]
