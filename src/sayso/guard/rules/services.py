"""Hosted services: secret stores, databases, payments, identity and monitoring."""

from sayso.guard.rule import Rulebook

_SERVICES = (
    "stripe|twilio|auth0|okta|sentry-cli|datadog-ci|dog|pd|newrelic|algolia|fastly|flarectl|cli53|confluent|"
    "pscale|neon|neonctl|turso|atlas|upstash|databricks|snow|avn|ccloud|temporal|tctl|wandb|hf|huggingface-cli"
)

RULES = Rulebook()

RULES.add("""
    service.secrets (critical): Deletes, revokes or rotates secrets.
        vault|bao delete
        vault|bao kv|secrets|auth|audit|policy|token|lease|namespace ... delete|destroy|disable|revoke
        vault|bao operator seal|rekey|rotate|step-down
        vault|bao write ... */rotate*
        vault|bao kv put|patch|rollback @production
        consul ... delete|leave|force-leave|restore|deregister
        doppler|infisical|op|bw|bws|chamber ... delete|revoke|roll !run|exec
        doppler|infisical secrets set|upload @production
        pass|gopass rm|remove|delete
        certbot|easyrsa revoke|delete
    asks:   vault kv metadata delete secret/shop
    passes: vault kv get secret/shop
""")

RULES.add(f"""
    service.delete (high): Deletes or revokes something at a hosted service:
        {_SERVICES} ... delete|delete-*|*-delete|*:delete|*:remove !cache|delete-cache|listen
        {_SERVICES} ... destroy|rm|purge*|terminate !cache
        {_SERVICES} ... remove|revoke|rotate*|invalidate|reset|clear|restore|rrdelete|rrpurge
        mlflow gc
        salt-key -d|-D|--delete|--delete-all
        puppet|puppetserver ca|cert|node clean
        gitlab-ctl cleanse|uninstall
        grpcurl ... */delete*|*.delete*|*/purge*|*/destroy*|*/drop* !*localhost*|127.0.0.1*
    asks:   pscale branch delete shop main --force
    passes: stripe customers list
""")

RULES.add("""
    service.production (high): Changes live data at a hosted service.
        stripe ... create|update|cancel|post|pay|void_invoice|capture --live
        stripe ... create|update|cancel|post --api-key=*_live_*
        stripe subscriptions cancel
        stripe refunds|payouts create
        pscale deploy-request deploy|revert
    asks:   stripe refunds create --charge ch_123 --live
    passes: stripe trigger payment_intent.succeeded
""")
