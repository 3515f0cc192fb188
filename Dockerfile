ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY core core
COPY bot bot
RUN python3 -m venv /opt/wordbarrel \
    && /opt/wordbarrel/bin/pip install --no-cache-dir --constraint constraints.txt ".[fast]"

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home wordbarrel \
    && install --directory --owner wordbarrel --mode 700 /data
COPY --from=build /opt/wordbarrel /opt/wordbarrel
ENV PATH=/opt/wordbarrel/bin:$PATH WORDBARREL_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["wordbarrel-bot", "--check"]
CMD ["wordbarrel-bot"]
