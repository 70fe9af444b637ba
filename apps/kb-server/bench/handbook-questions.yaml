# Model-labelled questions on the public TTS handbook (github.com/18F/handbook at 1e49556): 40 that
# it answers, with the pages that do, and 20 that it does not. See docs/search-quality.md.
- question: How many weeks of paid parental leave do I get?
  sources:
    - pages/travel-and-leave/paid-parental-leave.md
    - pages/travel-and-leave/leave.md
- question: What has to be in the doctor's note when I take time off for a new baby?
  sources:
    - pages/travel-and-leave/paid-parental-leave.md
- question: I've run out of sick days. How many hours can I borrow in advance?
  sources:
    - pages/travel-and-leave/advanced-sick-leave.md
    - pages/travel-and-leave/leave.md
- question: How long do I need to have worked here to qualify for FMLA?
  sources:
    - pages/travel-and-leave/fmla.md
    - pages/travel-and-leave/paid-parental-leave.md
- question: Can I donate my leave to a coworker who is ill?
  sources:
    - pages/travel-and-leave/voluntary-leave-transfer-program.md
    - pages/travel-and-leave/leave.md
- question: Do I get time off for jury duty?
  sources:
    - pages/travel-and-leave/leave.md
- question: How much vacation can I carry over into next year?
  sources:
    - pages/travel-and-leave/leave.md
- question: My spouse is in the military and is being relocated. Do I get days off for the move?
  sources:
    - pages/travel-and-leave/leave.md
- question: What should I do before I go on vacation?
  sources:
    - pages/travel-and-leave/going-out-of-office.md
- question: Do I get comp time if I have to travel on a weekend?
  sources:
    - pages/travel-and-leave/overtime.md
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-faq.md
- question: Which travel expenses do I need to keep receipts for?
  sources:
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-3-travel.md
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-4-reimbursement.md
- question: How do I get my money back after a work trip?
  sources:
    - pages/travel-and-leave/travel-and-leave-policies/travel-guide-4-reimbursement.md
    - pages/getting-started/classes/travel-101.md
- question: I'm moving to another state. Will my pay change?
  sources:
    - pages/travel-and-leave/travel-and-leave-policies/moving.md
- question: Will my unused sick leave be paid out when I quit?
  sources:
    - pages/hiring-staying-or-changing-jobs/leaving-tts.md
- question: Does my term get renewed automatically?
  sources:
    - pages/hiring-staying-or-changing-jobs/term-extensions.md
- question: How do I order business cards?
  sources:
    - pages/general-information-and-resources/purchase-requests.md
- question: Who decides on my request for a disability accommodation?
  sources:
    - pages/general-information-and-resources/reasonable-accommodations.md
- question: I got an email that looks like phishing. What do I do?
  sources:
    - pages/general-information-and-resources/tech-policies/security-incidents.md
- question: Should I be using a password manager?
  sources:
    - pages/general-information-and-resources/tech-policies/password-requirements.md
- question: Is it OK to put personal data about the public in Google Drive?
  sources:
    - pages/general-information-and-resources/sensitive-information.md
    - pages/tools/google-drive.md
- question: Can I use my own phone for work email?
  sources:
    - pages/getting-started/equipment.md
- question: Which card reader works with a USB-C Mac?
  sources:
    - pages/getting-started/piv.md
- question: How do I get new software approved?
  sources:
    - pages/general-information-and-resources/software.md
- question: Can anyone read my Slack DMs?
  sources:
    - pages/tools/slack/records.md
- question: How do I invite someone from a partner agency to Slack?
  sources:
    - pages/tools/slack/external-collaboration.md
    - pages/tools/slack/user-management.md
- question: When can I use Zoom instead of Google Meet?
  sources:
    - pages/tools/zoom.md
    - pages/getting-started/classes/meetings-and-meeting-tools.md
- question: How do I sign my git commits?
  sources:
    - pages/tools/git-signing.md
- question: How do I get added to our GitHub organization?
  sources:
    - pages/tools/github.md
- question: Which Trello power-ups are allowed?
  sources:
    - pages/tools/trello.md
- question: Can a partner edit a Mural without having an account?
  sources:
    - pages/tools/mural.md
- question: How do I record a day off in my Tock timesheet?
  sources:
    - pages/tools/tock.md
    - pages/about-us/tts-consulting/operations/tock.md
- question: What form do I need to attend a paid conference?
  sources:
    - pages/training-and-development/conferences-events-training.md
    - pages/training-and-development/idp.md
- question: Is my lunch break paid?
  sources:
    - pages/getting-started/classes/benefits.md
    - pages/general-information-and-resources/employee-resources-policies/work-schedules.md
- question: What's the most hours I can work in one day on a flexible schedule?
  sources:
    - pages/general-information-and-resources/employee-resources-policies/work-schedules.md
- question: How do I sign up for the commuter subsidy?
  sources:
    - pages/general-information-and-resources/employee-resources-policies/transit-benefit.md
    - pages/getting-started/classes/benefits.md
- question: How do I book a sign language interpreter for a meeting?
  sources:
    - pages/general-information-and-resources/employee-resources-policies/deaf-hoh.md
    - pages/general-information-and-resources/employee-resources-policies/supporting-deaf-hoh-colleagues.md
- question: Where can I check my security clearance level?
  sources:
    - pages/general-information-and-resources/business-and-ops-policies/top-secret.md
- question: Am I allowed to tweet about my project?
  sources:
    - pages/office-of-operations/social-media.md
- question: Is there emergency backup child care?
  sources:
    - pages/getting-started/classes/benefits.md
    - pages/general-information-and-resources/employee-resources-policies/benefits-links.md
- question: How do I connect to the virtual desktop from home?
  sources:
    - pages/tools/virtual-desktop.md
    - pages/getting-started/how-to-log-in.md
- question: Can I bring my dog to the office?
  sources: []
- question: How long do I have to work here before I can take a sabbatical?
  sources: []
- question: When do my stock options vest?
  sources: []
- question: How big is the bonus for referring a friend?
  sources: []
- question: What is the dress code on Fridays?
  sources: []
- question: Do managers get a company car?
  sources: []
- question: Where is the smoking area?
  sources: []
- question: How many weeks of severance do I get if I'm laid off?
  sources: []
- question: When is the holiday party this year?
  sources: []
- question: Are there random drug tests?
  sources: []
- question: Do I have to cover my tattoos at work?
  sources: []
- question: Does the company offer pet insurance?
  sources: []
- question: Can I get my salary paid in bitcoin?
  sources: []
- question: How many days off do I get for my wedding?
  sources: []
- question: Is there an employee discount on Apple products?
  sources: []
- question: How do I reset my SAP password?
  sources: []
- question: What commission do salespeople earn?
  sources: []
- question: Can I borrow a company bicycle for the weekend?
  sources: []
- question: How do I book the corporate ski chalet?
  sources: []
- question: Do we get a free turkey at Thanksgiving?
  sources: []
