"""Infrastructure as code."""

from sayso.guard.rule import Rulebook

_TERRAFORM = "terraform|tofu|opentofu|tf|terragrunt|terraspace|terramate"

RULES = Rulebook()

RULES.add(f"""
    infrastructure.destroy (critical): Destroys infrastructure.
        {_TERRAFORM} ... destroy|destroy-all|down !output
        {_TERRAFORM} ... apply -destroy
        pulumi destroy|down|dn
        cdk|aws-cdk|cdktf|vagrant ... destroy
        serverless|sls|sst|sam|chalice|zappa|azd remove|delete|undeploy|down
        aws-nuke|cloud-nuke
        rain|surge rm|teardown
        ansible-playbook ... *teardown*|*destroy*|*decommission* !-C|--check|--syntax-check|--list-*
    asks:   terraform -chdir=infra destroy -auto-approve
    passes: terraform plan -destroy
""")

RULES.add(f"""
    infrastructure.apply (high): Changes real infrastructure.
        {_TERRAFORM} ... apply|apply-all|up !-destroy
        pulumi up|update
        cdktf|tk apply|prune
        dnscontrol push
        octodns-sync --doit
        cdk|aws-cdk|cdktf|serverless|sls|sst|sam|chalice|zappa|azd deploy|rollback|up|sync|update
        aws cloudformation deploy|create-stack|update-stack|execute-change-set !--no-execute-changeset
        az deployment * create
        kops update|rolling-update --yes|-y
        ansible-playbook @production !-C|--check|--syntax-check|--list-*
        ansible @production -m=service|systemd|apt|yum|file|copy|reboot|user !-C|--check
        ansible -m=reboot|*.reboot|shutdown|*.shutdown !-C|--check
        ansible -a|--args=*state=absent* !-C|--check
        salt ... state.apply|state.highstate|system.reboot !test=true
    asks:   terraform apply plan.out
    asks:   ansible-playbook -i inventories/production site.yml
    passes: pulumi preview
    passes: ansible-playbook -i inventories/production site.yml --check
""")

RULES.add(f"""
    infrastructure.state (high): Edits or unlocks the record of what infrastructure exists.
        {_TERRAFORM} state rm|mv|push|replace-provider
        {_TERRAFORM} force-unlock|taint|import
        {_TERRAFORM} workspace delete
        {_TERRAFORM} init -force-copy|-migrate-state
        pulumi state delete|remove|unprotect|rename|move|edit
        pulumi stack rm|remove|import
        pulumi cancel
        {_TERRAFORM}|pulumi refresh|untaint|import @production
    asks:   terraform state rm aws_db_instance.main
    passes: terraform state list
""")
