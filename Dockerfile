FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/arpenteur && /opt/arpenteur/bin/pip install --no-cache-dir "/source[photos]"

FROM python:3.11-slim
RUN useradd --system --create-home --home-dir /data arpenteur
COPY --from=build /opt/arpenteur /opt/arpenteur
ENV PATH=/opt/arpenteur/bin:$PATH ARPENTEUR_DATA_DIR=/data PYTHONUNBUFFERED=1
USER arpenteur
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["arpenteur"]
CMD ["--no-browser"]
