FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build

FROM node:24-slim AS dependencies
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The server's bundle holds the workspaces' code, and needs only the root's dependencies.
RUN npm ci --ignore-scripts --omit=dev --omit=optional --workspaces=false

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4180
WORKDIR /app
COPY package.json ./
COPY bin bin
COPY prisma/migrations prisma/migrations
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist/api dist/api
COPY --from=build /app/dist/web dist/web
COPY --from=build /app/dist/downloads dist/downloads
RUN ln -s /app/bin/burnwhy-server.js /usr/local/bin/burnwhy-server

USER node
EXPOSE 4180
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["burnwhy-server"]
CMD ["start"]
