image: {repository: registry.example.com/team/candor, tag: "1"}
secret: candor-secrets
nats: {url: "nats://nats.messaging:4222"}
