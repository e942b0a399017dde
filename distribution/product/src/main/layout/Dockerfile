# UNTESTED: this file has never been built or run. See docs/install.md.
# Build it in the unpacked archive. DuckDB needs glibc, so an Alpine image will not do.
FROM eclipse-temurin:25-jre

RUN groupadd --gid 10001 polymine \
 && useradd --uid 10001 --gid polymine --home-dir /var/lib/polymine --shell /usr/sbin/nologin polymine \
 && install -d -o polymine -g polymine -m 700 /var/lib/polymine
COPY . /opt/polymine

# Listening beyond loopback is refused until TLS or a proxy is set.
ENV PATH=/opt/polymine/bin:$PATH POLYMINE_HOME=/var/lib/polymine POLYMINE_HOST=0.0.0.0
USER 10001:10001
WORKDIR /var/lib/polymine
VOLUME /var/lib/polymine
EXPOSE 8080
ENTRYPOINT ["/opt/polymine/bin/polymine"]
CMD ["serve"]
