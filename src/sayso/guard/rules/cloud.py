"""Cloud providers and object stores."""

from sayso.guard.command import Command, word_at
from sayso.guard.names import word_tuple
from sayso.guard.production import aims_at_emulator
from sayso.guard.rule import Rulebook

_CLOUDS = "gcloud|az|doctl|hcloud|linode-cli|linode|vultr-cli|scw|oci|ibmcloud|openstack|exo|civo|yc|aliyun"
_LOCAL_SUBCOMMANDS = word_tuple("config configure components extension alias bicep upgrade context")
_DESTROYS = "delete|delete-*|*-delete|destroy|purge|purge-*|terminate|rm|del|flush*|empty"
# `_ALTERS` ask unless another environment is named, and `_CHANGES` only if production is.
_ALTERS = "update|update-*|patch|resize|scale|restart|reboot|upgrade|rollout|seek|untag|detach*|remove*"
_ALTERS += "|replace|recreate*|reimage|redeploy|pause|suspend|abandon-*"
_CHANGES = "set|set-*|deploy|add|add-*|create|import|enable|upload*|attach*|apply|execute|config-zip"
_CHANGES += "|cancel|drain|migrate|promote|move|rename|edit"
_AWS_ALTERS = "modify-*|update-*|set-*|reset-*|replace-*|rebuild-*|cancel-*|disassociate-*|suspend-*|swap-*"
_AWS_CHANGES = "put-*|create-*|deploy|restore-*|attach-*|associate-*|add-*|run-*|change-*|send-command"
_AWS_CHANGES += "|register-*|enable-*|import-*|publish-*|execute-change-set|batch-write-*|reboot-*|upgrade-*"
_AWS_CHANGES += "|pause-*|resume-*|restart-*|batch-stop-*|batch-put-*|batch-update-*|start-job|abort-*"
_AWS_ORDINARY = "configure|update-kubeconfig|create-*snapshot|create-backup|put-metric-data|put-log-events"
_AWS_ORDINARY += "|create-change-set|create-image"


def _reaches_provider(command: Command) -> bool:
    """False for a download, an emulator, and a change to the tool's own settings."""
    if command.word(0) in _LOCAL_SUBCOMMANDS or "kubeconfig" in command.words[:3]:
        return False
    if command.word(0) == "deploy" and command.word(2) in ("list", "describe"):  # Google's Cloud Deploy
        return False
    if command.program == "rclone" and command.word(0) == "sync" and ":" not in command.word(2):
        return not command.scope.machine.is_temporary(command.scope.resolve(command.word(2)))
    if command.word(1) in ("cp", "sync") or command.word(0) in ("cp", "rsync"):
        values = command.flag_value_indexes
        paths = [word for n, word in enumerate(command.words) if "://" in word or n not in values]
        if "://" not in word_at(paths, -1) and not command.has("--delete", "-d"):  # a download
            return False
    return not aims_at_emulator(command)


RULES = Rulebook()

RULES.add(f"""
    cloud.delete (critical): Deletes cloud resources:
        aws * delete*|batch-delete-*|admin-delete-*|force-delete-*|terminate-*|purge-*|deregister-*|release-*
        aws * schedule-key-deletion|close-account|leave-organization|remove-account-*|destroy-*
        aws route53 change-resource-record-sets
        aws * *-delete-*|expire-*|retire-*|empty-*
        aws * dispose-*|transfer-domain*|decrease-*-retention-*
        aliyun|tccli * delete*|terminate*|destroy*|release*
        swift delete
        doctl registry garbage-collection|gc start
        aws dynamodb *write-item* --request-items|--transact-items=*delete*
        {_CLOUDS} ... {_DESTROYS}
        az deployment ... create --mode=complete
        eksctl|kops|copilot ... delete
        remove-az*|remove-ec2*|remove-s3*|remove-rds*|remove-iam*|remove-gc*|remove-mg*|remove-cfn*
    asks:   aws --region eu-west-1 ec2 terminate-instances --instance-ids i-0abc
    asks:   gcloud sql instances delete orders --quiet
    asks:   az group delete -n shop --yes
    passes: aws ec2 describe-instances
    passes: aws --endpoint-url http://localhost:4566 sqs delete-queue --queue-url q
    passes: gcloud compute instances list --filter delete
""").only_if(_reaches_provider)

RULES.add("""
    cloud.storage (critical): Deletes stored objects:
        aws s3 rm|rb
        aws s3 sync --delete
        aws s3 mv s3:* --recursive
        aws s3api put-bucket-lifecycle*
        gsutil lifecycle set
        gsutil|s3cmd|s5cmd mv gs:*|s3:* -m|-r|--recursive
        gsutil|s3cmd|s5cmd|mc|mcli|azcopy|ossutil|b2 rm|rb|del|remove|delete*
        gsutil rsync -d !-n
        gcloud storage rsync --delete-unmatched-destination-objects
        s3cmd|s5cmd|azcopy|mc|b2 sync|mirror --delete*|--remove
        az storage ... remove
        rclone delete|deletefile|purge|sync|cleanup|rmdirs|move|dedupe !-n
        hdfs|hadoop dfs|fs -rm|-rmr|-expunge
        hdfs namenode -format
    asks:   aws s3 rm s3://assets --recursive
    asks:   rclone sync ./empty remote:photos
    passes: aws s3 sync dist s3://preview
    passes: aws s3 rm s3://assets --recursive --dryrun
""").only_if(_reaches_provider)

RULES.add(f"""
    cloud.access (high): Revokes, rotates or widens access.
        aws * revoke-*|rotate-*|disable-*|deactivate-*|detach-*|remove-*|stop-logging|update-access-key
        aws * *-disable-*|*-reset-*|*-password|*-remove-*|*-sign-out !get-*
        aws * put-bucket-policy|put-*-acl|put-key-policy|put-public-access-block @live
        aws iam attach-* --policy-arn=*administratoraccess
        aws ec2 authorize-security-group-ingress --cidr=0.0.0.0/0
        {_CLOUDS} ... revoke|rotate*|regenerate*|remove-iam-*|set-iam-policy|disable|unlink !auth
        {_CLOUDS} ... set-password|reset-*|set-root-password @live
        az ... keys|key|credential|credentials renew|reset
        gcloud ... add-iam-policy-binding --member=allusers
        gcloud compute firewall-rules create|update --source-ranges=0.0.0.0/0
        gsutil iam|acl ch|set
    asks:   aws secretsmanager rotate-secret --secret-id db
    passes: aws iam list-access-keys
""").only_if(_reaches_provider)

RULES.add(f"""
    cloud.interrupt (high): Stops, replaces or rolls back something that runs in the cloud.
        aws ec2|rds|lightsail|elasticache|redshift stop-*|reboot-*|failover-*|pause-* @live
        aws * rollback-*|promote-*
        aws * backtrack-*|switchover-*|failover-* @live
        {_CLOUDS} ... switchover|failover-*|reinstall|generalize @live
        aws ecs|autoscaling update-*|set-* --desired-count|--desired-capacity=0
        aws lambda put-function-concurrency --reserved-concurrent-executions=0
        {_CLOUDS} ... stop|deallocate|reset|failover|rollback|restore|swap|rebuild|power-off|poweroff @live
        gcloud ... resize --num-nodes|--size=0
        gcloud ... update-traffic|set-traffic|promote-replica|migrate @live
        gcloud sql|firestore|datastore import @live
        stop-az*|restart-az*|stop-ec2*|stop-rds*
        az ... slot swap !--target-slot
    asks:   aws rds reboot-db-instance --db-instance-identifier orders
    passes: gcloud compute instances stop dev-box
""").only_if(_reaches_provider)

RULES.add(f"""
    cloud.deploy (high): Deploys to the cloud, or changes production there.
        aws * {_AWS_ALTERS}|put-bucket-*|put-*-policy|start-instance-refresh @live !{_AWS_ORDINARY}
        aws * {_AWS_CHANGES}|stop-*|start-deployment @production !{_AWS_ORDINARY}
        aws deploy create-deployment @live
        aws lambda|sns|ses|sesv2|stepfunctions invoke|publish|send-*|start-execution @production
        rclone copy|copyto * *prod*:* @production
        gsutil|gcloud ... cp|mv ... gs://*prod* @production
        gsutil|gcloud ... rsync ... gs://*prod* @production !-n
        {_CLOUDS} ... {_ALTERS} @live !account|auth
        aws s3 sync|cp|mv * s3://*prod*|s3://*live* @production
        {_CLOUDS} ... {_CHANGES} @production !account|auth|snapshot|snapshots|backups
        gcloud ... deploy @live !list|describe
        az webapp|functionapp|containerapp up|deploy @live
        eksctl scale|upgrade|drain @live
        set-az*|update-az*|publish-az*|new-az*deployment @production !-subscription*
    asks:   aws ecs update-service --cluster prod --service api --force-new-deployment
    asks:   gcloud app deploy
    passes: aws eks update-kubeconfig --name prod
    passes: gcloud config set project shop-prod
    passes: gcloud run deploy api-staging --source .
""").only_if(_reaches_provider)
