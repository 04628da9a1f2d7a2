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
ENV NODE_ENV=production PORT=3000
COPY package.json LICENSE ./
COPY bin bin
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod 755 bin/playproof.js && ln -s /app/bin/playproof.js /usr/local/bin/playproof
# The base image's "node" user. It owns none of the files, and the server writes none.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "bin/health.js"]
CMD ["playproof", "start"]
