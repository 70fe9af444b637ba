# Questions in an employee's words about the TTS handbook (github.com/18F/handbook, commit 1e49556):
# 40 that it answers and 20 that it does not. Model-labelled. Tune nothing on these; use the file
# beside this one. docs/search-quality.md has the command and the scores.
- question: How much vacation can I roll over into next year?
  sources: pages/travel-and-leave/leave.md
- question: How fast does sick leave build up?
  sources:
    - pages/travel-and-leave/leave.md
    - pages/travel-and-leave/advanced-sick-leave.md
- question: I got called for jury duty, what leave do I use?
  sources: pages/travel-and-leave/leave.md
- question: Can I take time off to go and vote?
  sources: pages/travel-and-leave/leave.md
- question: How many days can I take off for my grandmother's funeral?
  sources: pages/travel-and-leave/leave.md
- question: How long do I need to have worked here to qualify for FMLA?
  sources: pages/travel-and-leave/fmla.md
- question: Can I give some of my leave to a sick coworker?
  sources: pages/travel-and-leave/voluntary-leave-transfer-program.md
- question: How far ahead should I put in a leave request?
  sources: pages/travel-and-leave/going-out-of-office.md
- question: When does comp time expire?
  sources: pages/travel-and-leave/overtime.md
- question: Do I have to tell anyone if I relocate for two months?
  sources: pages/travel-and-leave/travel-and-leave-policies/moving.md
- question: Which receipts should I hold on to during a work trip?
  sources:
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-3-travel.md
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-4-reimbursement.md
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-faq.md
    - pages/getting-started/classes/travel-101.md
- question: How long until I get my money back after submitting a travel voucher?
  sources:
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-4-reimbursement.md
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-faq.md
    - pages/getting-started/classes/travel-101.md
- question: Do I get to keep my frequent flyer miles?
  sources: pages/travel-and-leave/travel-and-leave-policies/first-time-travel-complete-concur-profile.md
- question: Is there a subsidy for taking the train to work?
  sources:
    - pages/general-information-and-resources/employee-resources-policies/transit-benefit.md
    - pages/getting-started/classes/benefits.md
- question: My mortgage lender needs proof of my income, who do they contact?
  sources: pages/general-information-and-resources/employee-resources-policies/employment-verification.md
- question: How do I order business cards?
  sources: pages/general-information-and-resources/purchase-requests.md
- question: Which password manager should I use?
  sources: pages/general-information-and-resources/tech-policies/password-requirements.md
- question: How quickly do I have to report a security incident?
  sources: pages/general-information-and-resources/tech-policies/security-incidents.md
- question: I got a phishing email, what should I do with it?
  sources: pages/general-information-and-resources/tech-policies/security-incidents.md
- question: I lost my PIV card, what now?
  sources: pages/getting-started/piv.md
- question: Can I get a monitor and keyboard for my home office?
  sources:
    - pages/getting-started/equipment.md
    - pages/general-information-and-resources/distributed.md
- question: How long do new hires have to sign up for benefits?
  sources: pages/getting-started/classes/benefits.md
- question: Where can I see my pay stubs?
  sources:
    - pages/getting-started/classes/benefits.md
    - pages/general-information-and-resources/employee-resources-policies/benefits-links.md
- question: Does the government match my TSP contributions?
  sources: pages/getting-started/classes/benefits.md
- question: How much notice should I give before I quit?
  sources: pages/hiring-staying-or-changing-jobs/leaving-tts.md
- question: Is unused annual leave paid out when I resign?
  sources:
    - pages/hiring-staying-or-changing-jobs/leaving-tts.md
    - pages/travel-and-leave/leave.md
- question: How do I find out when my term ends?
  sources: pages/hiring-staying-or-changing-jobs/term-extensions.md
- question: When is my Tock timecard due each week?
  sources:
    - pages/tools/tock.md
    - pages/about-us/tts-consulting/operations/tock.md
- question: My Zoom meetings cut off after 40 minutes, how do I fix that?
  sources: pages/tools/zoom.md
- question: Do Figma plugins need approval?
  sources: pages/tools/figma.md
- question: Do I have to sign my git commits?
  sources:
    - pages/tools/git-signing.md
    - pages/tools/github.md
- question: How do I get Photoshop?
  sources: pages/tools/adobe.md
- question: Can contractors be added to our Slack?
  sources:
    - pages/tools/slack/external-collaboration.md
    - pages/18f/how-18f-works/contractors.md
    - pages/tools/slack/user-management.md
- question: A reporter asked me for an interview, who do I tell?
  sources:
    - pages/training-and-development/conferences-events-training.md
    - pages/office-of-operations/outreach.md
    - pages/training-and-development/external-speaking-request-playbook.md
    - pages/general-information-and-resources/general-contacts.md
- question: I just got married, how do I change my last name in the systems?
  sources: pages/18f/how-18f-works/changing-your-name.md
- question: Who is allowed to write a blog post?
  sources: pages/office-of-operations/blogging.md
- question: How do I request a sign language interpreter for a meeting?
  sources:
    - pages/general-information-and-resources/employee-resources-policies/deaf-hoh.md
    - pages/general-information-and-resources/reasonable-accommodations.md
- question: Is there a lactation room in the New York office?
  sources: pages/general-information-and-resources/new-york-city.md
- question: How long does it take to get a top secret clearance?
  sources: pages/general-information-and-resources/business-and-ops-policies/top-secret.md
- question: Where do I create my individual development plan?
  sources:
    - pages/training-and-development/idp.md
    - pages/training-and-development/olu.md
- question: Can I bring my dog to the office?
  sources: []
- question: When do my stock options vest?
  sources: []
- question: How many years until I can take a sabbatical?
  sources: []
- question: How big is the bonus for referring a friend?
  sources: []
- question: What is the dress code?
  sources: []
- question: Am I eligible for a company car?
  sources: []
- question: Where is the smoking area?
  sources: []
- question: Do I get my birthday off?
  sources: []
- question: How much severance pay would I get if I were laid off?
  sources: []
- question: When is the holiday party this year?
  sources: []
- question: Does the company match my charitable donations?
  sources: []
- question: Do I have to sign a non-compete agreement?
  sources: []
- question: Who owns the patent if I invent something at work?
  sources: []
- question: Can I get paid in Bitcoin?
  sources: []
- question: What is the address of the Tokyo office?
  sources: []
- question: Will you sponsor my H-1B visa?
  sources: []
- question: Is there an employee discount on Apple products?
  sources: []
- question: How do I restart a pod in our Kubernetes cluster?
  sources: []
- question: What is the sales commission rate?
  sources: []
- question: Are visible tattoos allowed at work?
  sources: []
