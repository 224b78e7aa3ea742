FROM node:24-slim AS build
WORKDIR /source
COPY . .
# What `npm pack` ships, with the dependencies that the lock file names. The image has Node 24, so the bundled one goes.
RUN npm ci --ignore-scripts \
  && npm pack \
  && tar -xzf clanmelee-*.tgz \
  && npm prune --omit=dev --ignore-scripts \
  && rm -rf node_modules/node-linux-* node_modules/.bin node_modules/@clanmelee \
  && mv node_modules package/

FROM node:24-slim
COPY --from=build /source/package /opt/clanmelee
RUN ln -s /opt/clanmelee/bin/clanmelee.js /usr/local/bin/clanmelee && install -d -o node -g node /data
USER node
WORKDIR /data
# The embedded database is kept here, and must outlive the container.
VOLUME /data
ENV CLANMELEE_HOST=0.0.0.0 CLANMELEE_METRICS_PORT=9464
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.CLANMELEE_METRICS_PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["clanmelee"]
CMD ["serve"]
