FROM node:22-bookworm-slim AS base
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM base AS dependencies
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts

FROM base AS server
ENV NODE_ENV=production PORT=3000 TMPDIR=/files NODE_OPTIONS=--v8-pool-size=1
COPY package.json LICENSE ./
COPY bin bin
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
# A checkout on Windows may end its lines with CRLF, and Linux would then look for a program named "node\r".
RUN sed -i 's/\r$//' bin/playproof.js && chmod 755 bin/playproof.js
RUN ln -s /app/bin/playproof.js /usr/local/bin/playproof
# Where commands put exports and backups, and an upload waits to be unpacked. A volume that is mounted here takes on this owner.
RUN install -d -o 1000 -g 1000 -m 700 /files
WORKDIR /files
# The base image's "node" user. It owns none of the program's files.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "/app/bin/health.js"]
CMD ["playproof", "start"]
