from campaigns.models.campaign import Campaign
