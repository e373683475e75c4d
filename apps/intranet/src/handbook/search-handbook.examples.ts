import type { ToolExamples } from '@atrium/mcp-kit';

export const searchHandbookExamples: ToolExamples = {
  examples: {
    en: [
      'What is our policy on remote work?',
      'What does the handbook say about overtime?',
      'Search the handbook for the dress code',
      'What are the rules for business travel?',
      "What's the parental leave policy?",
      'Is there a company policy about gifts?',
      'Am I allowed to work from home?',
      'How long is the notice period?',
      'Look up the sick leave rules',
      'What benefits does the company offer?',
      'Where can I find the guidelines on expenses?',
      'Do we have a training budget?',
      'How does probation work?',
      'Explain our vacation carry-over policy',
    ],
    zh: [
      '公司对远程办公有什么规定？',
      '员工手册里关于加班是怎么说的',
      '在员工手册里查一下着装要求',
      '出差有哪些规定',
      '产假政策是什么',
      '公司允许在家办公吗',
      '试用期有多长',
      '病假制度是怎样的',
      '公司有哪些福利',
      '离职要提前多久',
      '报销有什么规定',
      '年假结转的政策是什么',
      '有没有培训方面的制度',
    ],
    pl: [
      'Jakie są zasady pracy zdalnej?',
      'Co regulamin mówi o nadgodzinach?',
      'Znajdź w regulaminie zasady ubioru',
      'Jaka jest polityka podróży służbowych?',
      'Jakie mamy zasady urlopu rodzicielskiego?',
      'Czy wolno pracować z domu?',
      'Ile trwa okres wypowiedzenia?',
      'Sprawdź w podręczniku pracownika zasady chorobowego',
      'Jakie benefity oferuje firma?',
      'Czy jest polityka dotycząca prezentów?',
      'Jak wygląda okres próbny?',
      'Jakie przepisy obowiązują w firmie w sprawie szkoleń?',
    ],
  },
  phrases: [
    {
      en: `
        my wife is expecting, what do i get
        how long is maternity leave
        paternity policy
        we're adopting, is there leave for that
        my grandmother died, what am i entitled to
        how does compassionate leave work
        do we offer sabbaticals
        can unused holiday be carried into next year
        does pto expire
        when do i need a doctor's note
        is sick leave paid in full
        how many days a week are we allowed to work from home
        hybrid working rules
        can i work from spain for a month
        what's my notice period
        how do i resign
        how long is probation
        can new starters take holiday during probation
        when are performance reviews
        how do promotions work here
        how do i ask for a raise
        when is the annual salary review
        how is the bonus calculated
        do we get stock options
        what's the vesting schedule
        does the company match 401k
        how do i opt out of the pension
        what does the health insurance cover
        can i add my partner to the medical plan
        do we have dental and vision
        is there a gym discount
        what's the learning and development budget
        will the company pay for a masters
        is there a stipend for home office equipment
        dress code?
        are shorts ok in the office
        can i bring my dog to work
        is there staff parking
        a supplier sent me a bottle of wine, can i keep it
        am i allowed to freelance on the side
        do you sponsor work visas
        code of conduct
        is dating a coworker allowed
        can i put company data into chatgpt
        referral bonus, how does it work
        what happens in my first week
        been summoned for jury duty, what's the rule
        do we get extra days for getting married
        can i sell back my vacation days
        what's the overtime policy
        how does time off in lieu work
        what are core hours
        how long is lunch break meant to be
        could i go part time, what's the process
        is there a cycle to work scheme
        childcare benefits
        do we get volunteering days
        is there an employee assistance programme
        relocation package
        how do internal transfers work
        what's the severance policy
        is unused leave paid out when you quit
        how much notice must i give before a holiday
        what happens if i get ill while on vacation
        is there carer's leave for looking after a parent
        are we allowed to fly business class
        can i keep air miles from work trips
        social media guidelines
        am i allowed to talk to journalists
        alcohol policy
        where can people smoke or vape
        what's the disciplinary procedure
        is there a non-compete
        who owns code i write in my own time
        life insurance benefit
        what perks do we have
        is there a commuter subsidy
        on-call compensation rules
        can i get a salary advance
        do long serving staff get more holiday
        what are the rules on unpaid leave
        study leave for exams
        can i swap a public holiday for a religious one
        what counts as being late under the policy
        employee handbook
        how do i get a reasonable adjustment for a disability
        is there a room and break time for nursing mothers
        data retention rules
        can i use my work laptop for personal stuff
        when is open enrollment
        are eye tests covered
        what's the bad weather policy
        can my brother apply for a job here
        conflict of intrest rules
        parental leeve policy
        Could you tell me what the company's position is on compressed working weeks?
        do contractors get benefits
        what are our company values
        is there a mentoring scheme
        are meals or snacks provided
        what's the wifi password
        guest wi-fi
        how do i set up the vpn
        when can i get a laptop upgrade
        how do i add the printer
        where can i scan a document
        how do i get a standing desk
        how does hot desking work
        i have a visitor coming, how do i register them
        can i have a parcel delivered to the office
        how do i send something by courier
        change my bank details for salary
        where do i get my w-2
        need my p60
        how do i change my tax withholding
        who do i ask about it problems
        helpdesk contact
        got a dodgy email, where do i report phishing
        how do i get software installed
        what time does the building open
        can i get into the office at the weekend
        where's the first aid kit
        fire assembly point
        is there bike storage and a shower
        how do i get a locker
        where's the stationery kept
        ordering business cards
        lost and found
        changed my surname, what do i need to do
        how do i get work email on my phone
        who do i return equipment to when i leave
        how is pto accrued
        how many vacation days do new employees get
        what is the maximum number of days that can roll over
        tell me the vacation policy
        is a negative leave balance allowed
        can employees borrow pto from next year
        is there a cap on consecutive days off
        how is leave prorated for part timers
        do weekends count as vacation days
        are there blackout dates for time off
        does leave keep accruing during maternity
        can pto be donated to a coworker
        is a manager allowed to revoke approved leave
        how many sick days does the policy allow
        can sick time be used for a child's illness
        do sick days come out of vacation
        what happens to pay during long term illness
        does overtime need approval in advance
        at what rate are extra hours paid
        what's the maximum hours allowed per week
        is travel time counted as working hours
        is there a grace period for clocking in
        how quickly must you respond when on call
        do you get rest time after a night callout
        is working a public holiday paid double
        how is salary calculated for a partial month
        how do pay bands work
        what's the rule if payroll overpays someone
        who is eligible for fully remote work
        does pay change if you work remotely from another city
        screen lock timeout
        usb sticks allowed?
        password manager
        password length requirements
        disk encryption
        sent a file to the wrong person
        report a data breach
        clean desk rule
        shredding confidential papers
        tailgating at the entrance
        cctv in the office
        is my email monitored
        byod
        public wifi on a work device
        yubikey replacement
        local admin rights
        mandatory os updates
        laptop backups
        company mobile plan
        sharing docs with outsiders
        nda template
        data classification labels
        security awareness training
        ev charging
        recycling bins
        fridge clean-out day
        prayer room
        kids in the office
        ergonomic assessment
        defibrillator location
        accident at work procedure
        flu shots
        hsa and fsa
        fertility benefits
        disability insurance
        business travel insurance
        employee discounts
        charity donation matching
        work anniversary awards
        season ticket loan
        wellness allowance
        my wife is due in march and we're trying to plan the money side, what do new dads get here
        spilt tea all over the work macbook and now it wont turn on, what's the procedure
        client is sat in reception asking for the guest wifi
        vpn keeps dropping, is there a setup guide somewhere
        got a new phone so the authenticator codes are gone, how to re-enrol mfa
        dodgy email pretending to be the ceo wanting gift cards, where do those get reported
        can i plug my own usb stick into the company pc
        are we permitted to paste customer data into chatgpt
        how old does a laptop have to be before IT swaps it
        left my work mobile on the train last night on the way back from the client, who has to be told
        do i need admin sign off to install stuff on my machine
        password rules, how many characters n how often does it expire
        printer on 3rd floor wants a pin, how do i get set up
        can my kids use the company ipad at weekends
        lost my lanyard and door pass, is there a fee for a replacement
        my mum is in town and wants to see where i work, are family allowed in the building
        do contractors have to sign the visitor book and be escorted
        where do we muster when the fire alarm goes
        cut my hand on the packing line, nothing major, does it have to go in the accident book
        steel toe caps compulsory in the warehouse or only on the dock
        who supplies hi vis and ear defenders
        nearest first aid kit and defib
        whats the process for logging a near miss with a forklift
        if i hand in my resignation how many weeks do i have to work out
        kindly tell notice period buyout is possible or not
        do unused hols get paid out when you quit
        how long does probation run and can they extend it
        am i allowed annual leave while still on probation
        does the health plan cover braces for dependants
        can i add my parents in mediclaim
        401k match, what percent and when does it vest
        how much super does the company chip in, can i salary sacrifice
        opting out of the workplace pension how does that work
        is there a gym subsidy or any wellness perk
        do we have free counselling, an EAP or similar
        staring at screens all day is wrecking my eyes, does work cover eye tests
        cycle to work scheme still a thing
        thinking of doing a part time masters next year and the fees are steep, does the company sponsor tuition
        yearly learning budget per head
        which compliance courses are mandatory for new joiners
        where can staff park and do u need a permit
        any ev chargers in the car park
        bike racks and showers, do we have them
        shorts ok in the office in summer
        rules on tattoos and piercings for customer facing staff
        is the office dog friendly
        where am i allowed to vape on smoko
        how long a lunch are we entitled to on a ten hour shift
        what are core hours under flexitime
        is sunday working time and a half or double time
        do you get a day in lieu for working a bank holiday
        comp off validity is how many days as per policy
        how many days a week are we expected on site under hybrid
        my in laws live in portugal and we'd like to stay a month, is working from abroad even allowed
        does wfh need the boss's blessing every time
        after how many days ill do they want a doctors cert
        is sick pay full wages or just statutory
        what happens if you fall ill in the middle of your vacation, do the days come back
        max days that can roll over into january
        how far ahead are you meant to put in for holiday
        is there a cap on consecutive weeks off
        sandwich leave rule applicable here or no
        can we buy or sell extra holiday
        my grandad passed and i don't know what the company gives for bereavement, do grandparents count
        got a jury summons in the post, do i still get paid while serving
        long service leave kicks in after how many yrs
        sabbatical eligibility
        do people get extra days for their own wedding
        we are adopting, is the entitlement same as for birth parents
        is there a room for pumping breast milk and are the breaks paid
        do dentist appointments have to come out of pto
        what's the guidance when snow shuts the roads
        referral bonus if my mate gets hired
        how do performance reviews and raises work round here
        what is criteria for promotion and internal transfer
        i do a bit of freelance on weekends, does moonlighting need declaring
        supplier sent a hamper and footy tickets, can i keep them
        any rule against dating a coworker
        can i post pics of the shop floor on insta
        a journalist rang me for comment, what are we supposed to say
        how long must we retain customer files before shredding
        what are the stages of the disciplinary procedure
        how many lates before a written warning
        is swapping shifts with a workmate permitted
        bad back, how does one get a standing desk or ergonomic assessment
        relocation package what is included
        does the firm offer salary advances or hardship loans
        volunteering days, how does the scheme work
        what kit do i have to hand back when i leave the company
        Do I get paid time off when my wife gives birth?
        How many weeks do new dads get?
        Can I split my parental leave into two blocks?
        Is there leave for adopting a child?
        Do foster parents get any days off?
        When do I have to tell my manager I'm pregnant?
        Are antenatal scans counted as working time?
        What happens to my holiday while I'm on maternity leave?
        Can I come back part time after having the baby?
        Does the company give time off for IVF treatment?
        How long must I have worked here before baby bonding time is paid
        Is there any paid leave after a miscarriage?
        Can both parents be off at once if we both work here?
        we're expecting twins in March and I'm trying to budget, is the whole of the leave on full salary or does it drop
        How many days off do I get if my grandmother dies?
        Does an uncle count as close family for funeral leave?
        Can I take compassionate leave for a friend?
        Is there a day off when a pet passes away?
        bereavement days in-laws
        Do I get extra days for getting married?
        Is a honeymoon taken out of normal vacation?
        Are we entitled to a free day for our child's wedding?
        How many days a year can parents take to look after a sick kid?
        Can I use sick days to care for my elderly father?
        What are we allowed to do when daycare shuts without warning?
        Is carer's leave paid or unpaid?
        Do I still get my wages during jury duty?
        Am I allowed to keep the money the court pays jurors?
        got a summons to appear as a witness, does that sort of thing come out of PTO or is it separate
        Is there time off to vote?
        What leave do army reservists get for annual training?
        How many volunteering days does everyone get?
        Can I do charity work on company time?
        Do blood donors get the afternoon off?
        When do I become eligible for a sabbatical?
        Is my job kept open during a career break?
        What's the longest unpaid leave a person can take?
        Do I get days off to revise for exams?
        Does study leave have to be related to my role?
        Is there a day off for moving house?
        Do we get our birthday off?
        Can staff swap Christmas for a religious holiday of their own?
        Are mental health days a thing here?
        How many unused days can be rolled into next year?
        When does carried over holiday expire?
        What happens if I don't use all my vacation by December?
        Is PTO use it or lose it
        Can I sell back days I haven't taken?
        Does the company let you buy additional annual leave?
        Are people allowed to borrow from next year's entitlement?
        Can I donate vacation hours to a colleague who is ill?
        Does holiday entitlement go up with years of service?
        How is annual leave worked out for part timers?
        Do I keep accruing days while on unpaid leave?
        Is unlimited vacation really unlimited?
        Is there a minimum amount of time off we have to take?
        How far ahead do I need to ask for a holiday?
        How much notice is required for a single day off?
        Can I take more than three weeks in a row?
        Are there blackout periods when nobody can book leave?
        Is a manager allowed to cancel holiday after approving it?
        On what grounds can a vacation request be refused?
        Who gets priority when two people want the same week off?
        Do I have to save days for the summer plant shutdown?
        Can new hires take vacation in their first month?
        Do we get a day in lieu when a public holiday lands on a Saturday?
        Am I expected to check Slack while on vacation?
        What is a floating holiday and how does it work
        Can leave be taken by the hour?
        Do I need a doctor's note for one day off sick?
        After how many days is a medical certificate required?
        Who do I have to ring when I'm ill, and by what time?
        Is texting my supervisor enough to count as calling in?
        Do I get full pay when I'm off sick?
        How long does company sick pay last?
        What happens if I fall ill in the middle of my holiday?
        Do sick days roll over?
        Can you be fired for too many sick days?
        What happens to someone's job if they're ill for months?
        Is there a phased return after a long illness?
        Do dentist appointments count as sick leave?
        How long must people stay away after a stomach bug?
        Do I have to tell my boss what my diagnosis is?
        a mate on the packing line had surgery and said his money halved after six weeks, is that really the rule
        Will a sick note from a foreign doctor be accepted?
        What's a return to work interview?
        Is there short term disability cover?
        Am I paid if I'm injured on the job?
        When do pay rises happen?
        How often are salaries reviewed?
        Does pay go up with inflation each year?
        Who decides how big an increase people get?
        Do I qualify for the annual raise if I joined in October?
        Is there a Christmas bonus?
        How is the yearly bonus calculated?
        Do I lose my bonus if I leave before it's paid out?
        Does the company do a thirteenth month salary?
        How does commission work for sales staff?
        Is there profit sharing
        Would a signing bonus have to be paid back?
        What do I need to do to get promoted?
        How many promotion rounds are there a year?
        Does moving up a level always come with more money?
        Can I become senior without managing people?
        Are salary bands published?
        What is the pay range for a level 3 engineer?
        Will my salary change if I move to a cheaper city?
        Am I allowed to tell coworkers what I earn?
        How does the company benchmark its wages?
        Is there extra pay for covering a higher grade role?
        Does the company offer salary advances or hardship loans?
        What's the rule if payroll overpays somebody?
        Do I get stock options?
        When do shares vest?
        What happens to my equity if I quit?
        How long is the exercise window after leaving?
        Can employees buy company stock at a discount?
        rsu cliff and refresh grants
        How much does the company put into my pension?
        Is there a 401k match?
        Can I opt out of the retirement plan?
        Do pension contributions continue during parental leave?
        When does health insurance kick in for new starters?
        Are braces covered by our dental?
        Does the company pay for eye tests and glasses?
        What does the family get if an employee dies in service?
        Who pays the premiums, me or the employer?
        my daughter turns 23 next month and has just finished uni, up to what age can kids stay on the work health plan
        Is therapy paid for?
        Does the company pay for a gym membership?
        Is there a wellness stipend?
        Do we get lunch vouchers?
        Is there any help with childcare costs?
        Does work subsidise a monthly transit pass?
        Do remote staff get something towards internet and electricity?
        Does the company offer a home office setup allowance?
        Will the firm pay for a coworking desk?
        How does the learning budget work?
        Would the company sponsor an MBA?
        Do I have to repay course fees if I resign?
        Are language lessons a benefit here?
        Is there a relocation package?
        What staff discounts do we get?
        Who qualifies for a company car?
        Do part-time employees get the same perks?
        Are flu jabs free for staff?
        Does the company match charity donations?
        Is there a reward for ten years of service?
        How many days a week can I work from home?
        Do I have to be in the office on certain days?
        Can I go fully remote?
        Does wfh need a manager's sign off?
        Do unused remote days carry into the next month?
        Are interns allowed to work from home?
        Can I work from another country?
        How many weeks a year is working abroad permitted?
        my parents live in Portugal and I'd love to stay on after a holiday there with my laptop, is a workation something the rules allow
        Is it OK to mind a toddler while working remotely?
        How close to an office do hybrid staff have to live?
        Are we expected to come in during a snowstorm?
        Can I choose my own start and finish times?
        How many hours is a full time week here?
        Does the company allow a compressed four day week?
        Do we have summer Fridays?
        How do I apply for job sharing or reduced hours?
        How much timezone overlap is expected of distributed teams?
        Do salaried staff have to clock in at all?
        What happens if someone is late three times?
        Is it a sackable offence to punch in for a workmate?
        Does changing into overalls count as paid time?
        Is overtime paid?
        Do extra hours need approving beforehand?
        Can I take time off in lieu instead of overtime money?
        Is Sunday double time?
        Can they make me work weekends?
        What's the most hours anyone may work in a week?
        Is there a premium for night shifts?
        How much rest must there be between two shifts?
        Are we allowed to trade shifts with each other?
        What do you get for working on a bank holiday?
        Do I get paid for being on call?
        How quickly must the on-call person answer a page?
        Can I start late after being called out at night?
        Does everyone have to join the pager rotation?
        Do I have to answer messages after hours?
        How long is the lunch break?
        Are tea breaks paid?
        Can I skip lunch and go home early?
        Do smokers have to clock out for a cigarette?
        Are nursing mothers given breaks to pump?
        Is there a no-meeting day?
        Do I have to keep my camera on in calls?
        Is it OK to decline a meeting with no agenda?
        Are we allowed to record meetings?
        How often should one to ones happen?
        Is attending the all hands compulsory?
        What's the etiquette when a meeting overruns?
        Do we prefer async updates or standups
        Can I fly business class on long haul?
        Are we supposed to take the train rather than fly?
        Do I get to keep air miles from work trips?
        Can my husband come along on a business trip?
        Am I allowed to tack personal days onto a work trip?
        Does time spent travelling count as working hours?
        Are staff insured when they travel for work?
        Who has to authorise an overseas trip?
        Do colleagues have to share hotel rooms at offsites?
        Which booking agency are we meant to use for work flights?
        What are the rules on driving a pool car?
        Do I get a rest day after an overnight flight?
        Can I choose between a Mac and a PC?
        How often are laptops replaced?
        Does the company provide a second monitor?
        Who is entitled to a work phone?
        What happens if I break my work computer?
        Can I keep my old laptop when it's swapped out?
        Does the factory supply safety boots?
        Is it alright to take an office chair home?
        How does 360 feedback work?
        Can I appeal my appraisal rating?
        What happens if I'm put on a PIP?
        what does meets expectations mean on our scale
        How are goals and OKRs set here?
        Is there a mentoring programme?
        How long before I can apply for an internal transfer?
        Can a trial period be extended?
        Do benefits apply before I've passed probation?
        What should I bring on my first day?
        Do new joiners get a buddy?
        Which trainings are mandatory in the first month?
        Does the company run background checks?
        How much notice do I have to give if I quit?
        Who should a resignation letter be addressed to?
        Is unused vacation paid out when you leave?
        Can I take holiday during my notice period?
        What is garden leave in our contracts?
        Is there severance if people are laid off?
        Are exit interviews confidential?
        Where do leavers send back their kit?
        Do we have a non-compete?
        Does the company rehire former staff?
        Is there a set retirement age?
        Does the company give references?
        Am I allowed to write a LinkedIn recommendation for an ex teammate?
        Can I date a coworker?
        What counts as gross misconduct?
        How long does a written warning stay on file?
        Can I bring someone with me to a disciplinary hearing?
        What are the stages of the grievance procedure?
        Do we do drug and alcohol testing?
        Is it OK to talk politics at work?
        Can relatives work in the same team?
        Can I freelance on the side?
        Do I have to declare a second job?
        Who owns code I write at the weekend?
        a small charity asked me to be a trustee, unpaid, one evening meeting a month, does that count as a conflict of interest
        Can I accept a present from a supplier?
        a vendor sent two tickets to the football with their invoice, am I allowed to go
        Are we permitted to give clients gifts?
        What do I do if a journalist calls?
        Do I need permission to speak on a podcast?
        Who is allowed to talk to the media for us?
        Can I post about work on Instagram?
        Is filming tiktoks on the shop floor banned?
        Do I need a disclaimer on my personal blog?
        Do I have to use the VPN at home?
        How often must passwords be changed?
        Who do I tell about a phishing email?
        Can I paste customer data into ChatGPT?
        Does the company monitor my browsing?
        Are USB sticks allowed?
        Can I read work email on my own phone?
        What should I do if my badge goes missing?
        Does the company sponsor work visas?
        Who pays the lawyer's fees for a green card?
        Is there a dress code?
        Can I wear shorts in summer?
        Are tattoos and piercings a problem?
        Who washes the uniforms?
        Can I bring my dog to the office?
        Are kids allowed in the building?
        Do visitors need to sign in?
        Can a friend join me for lunch in the canteen?
        Are there showers at the office?
        Where can I lock up my bike?
        Is staff parking free?
        Can I get into the building at the weekend?
        Do we have fixed desks or hot desking?
        Where is the fire assembly point?
        Can I have parcels delivered to reception?
        Is there a yearly company retreat?
        Are plus ones invited to the holiday party?
        Do we hold hackathons?
        Is there a bonus for referring a friend?
        When does the referral reward get paid?
        What are our core values?
        Who founded this company and when?
        Where does our name come from?
        What's our mission
        Can I join a union?
        Is there a collective agreement covering the plant?
        How is the works council elected?
        How do I request adjustments for a disability?
        Is the office wheelchair accessible?
        What support is there for staff with ADHD or dyslexia?
        Are there employee resource groups?
        Do I get the same leave if our baby is born through a surrogate?
        What are keeping in touch days?
        Is there extra time off when a newborn is in intensive care?
        Do grandparents get any leave?
        How soon after the birth must paternity leave be used?
        Can parents take a few hours for a school play?
        How many days are given for the death of a spouse?
        Do I need to show a death certificate?
        Is there additional time if a funeral is overseas?
        What counts as a family emergency?
        What kinds of special leave are staff entitled to?
        Are volunteer firefighters paid when they're called away?
        Does a sabbatical affect vesting?
        How many personal days come with the job?
        How many vacation days do employees get per year?
        Are bank holidays included in the 25 days or on top?
        When does the holiday year start and end?
        Can the company force me to take leave?
        Do weekends count when you're signed off for a fortnight?
        Is there a cap on how much PTO can build up?
        What happens if a leaver has taken more days than they earned?
        do temps n agency workers get holiday pay
        Does holiday pay include shift allowance?
        How are night workers paid when the clocks change?
        Are the first three days of illness unpaid?
        Can I self certify?
        Is working from home with a cold allowed or should people rest?
        Does the company offer menopause or period leave?
        Can they send me to an occupational health doctor?
        Does being off sick reduce the bonus?
        Is there an attendance bonus?
        Are people on maternity leave included in the salary review?
        Can I nominate a teammate for a spot award?
        Do first aiders get anything extra in their wages?
        What is our compensation philosophy?
        Do apprentices get the living wage?
        Can staff choose to be paid in a different currency?
        When do I move up to the next pay step?
        Can I put myself forward for promotion or must my manager do it?
        What's expected at each rung of the career ladder?
        Do contractors receive options too?
        What happens to our options if the company is acquired?
        Is salary sacrifice available?
        Can I transfer an old pension into the company scheme?
        What becomes of my health cover after my last day?
        Do we have an HSA or FSA?
        Is there an employee assistance helpline?
        Are perks taxed?
        Does the unspent training allowance expire?
        Can I attend conferences during work time?
        Does the company cover professional membership dues?
        Is there a shuttle bus for the early shift?
        Do we get a free meal when working late?
        Is there a baby gift or payment for new parents?
        Does a public holiday count as one of my office days?
        Can my boss take away an agreed remote arrangement?
        Which countries are off limits for remote work?
        Is working from a cafe allowed?
        Do I have to make up the hours after a doctor's visit?
        How does flexitime work?
        Does banked overtime ever lapse?
        Are managers exempt from OT pay?
        Can I refuse extra shifts?
        How much warning must they give before changing the rota?
        Do we still get paid if the line goes down and we're sent home?
        What happens after a no call no show?
        Is there a grace period for lateness?
        Can I have a beer while on standby?
        How many breaks in a twelve hour shift?
        Are we allowed off site at lunchtime?
        Do we get 20 percent time for our own projects?
        Who should take notes in meetings?
        Is first class rail ever permitted?
        Are we meant to use public transport instead of taxis on trips?
        Is Airbnb an approved way to stay on business travel?
        Can I say no to travelling for work?
        Am I allowed to install my own software?
        Can my family use the work laptop?
        Are headphones allowed in the warehouse?
        been here four years, never had a bad review, and my payslip looks the same as ever. what's the process for getting pay looked at
        not booking anything yet, just want to know whether people get a paid day when they sit their driving test
        someone in this morning's standup said leftover days vanish at the end of March, is that actually policy
        my team lead reckons three office days is compulsory but the recruiter told me two, which is right
        I have a new report starting Monday who is due in August, what maternity pay is someone that new entitled to
        our landlord is selling up and we might relocate to Spain, does the company employ people there
        how meny days do u get for a wedding
        wots the deal with toil
        mat leave full pay how many wks
        sick pay during probation
        does work chip in for physio
        is ther a payrise after probaton
        Does the company close between Christmas and New Year as a rule, and is it paid?
        Who do I talk to about changing my benefits after a divorce?
        Who do I report a near miss to?
        How long does the company keep my personal data?
        Does our company publish its gender pay gap?
        What does the company do to cut its carbon footprint?
        Can I use the office for a meetup in the evening?
        Are snacks and coffee free?
        what is the harassment policy
        where can i read the anti-bullying policy
        do we have a whistleblowing policy
        what does the code of conduct say about discrimination
        is the anti-harassment training mandatory
        when is the compliance training due
        what is the policy on gifts from suppliers
        do we have an anti-bribery policy
        what are the rules on conflicts of interest
        is there an equal opportunities policy
        what does the handbook say about retaliation
        where is the fire assembly point
        when is the next fire drill
        where is the first aid kit
        how do i sign up for the first aid course
        who is the fire warden on my floor
        what are the health and safety rules for the office
        does our insurance cover therapy
        is there an employee assistance programme
        do we get mental health days
        how many days do i get for a funeral
        what is the diversity and inclusion policy
        do i need fraud awareness training
        what's the policy on dating a colleague
        what is the alcohol policy at company events
        where do i get the certificate for the diversity course
        when is the workshop on managing stress
        i need the link to the anti-discrimination policy for a slide deck
        is there a webinar on preventing burnout
        can i claim protective footwear on expenses
        the supplier gave us a discount, which amount do i claim
        who runs the course on respectful behaviour at work
        send me the text of the whistleblower procedure for onboarding
        when is the stress management webinar
        is there a mindfulness class
        where do I download my certificate for the diversity course
        my compliance e-learning still shows as incomplete
        is the anti-fraud training mandatory
        send me the link to the equal opportunities policy, I need it for a slide
        where is the code of conduct
        how often are the fire extinguishers checked
        where is the assembly point in a fire
        how do I sign up for first aid training
        can we accept a gift basket from a vendor
        what is the limit for gifts to clients
        the vendor gave a discount, do I claim the discounted price
        my manager told me to ask what the hotel limit is
        my boss wants to know the rules on overtime
        does my manager have to approve a conference
        can my manager see my sick notes
        can I complain about the canteen somewhere
        how do I suggest an improvement
        do we get safety shoes
        is there an employee resource group for women
        do we have a prayer room
        is the office wheelchair accessible
        what support is there for pregnant employees
        what do I do if I paid for something private with the company card by mistake
        do I need to declare a second job
        how does the performance review work if my manager changes
        is there a wellbeing allowance
        can I get a massage through the benefits plan
        are we allowed alcohol at team events
        may I date a colleague from another department
        is there a yoga class to help relax
        do we get a discount on a spa or a gym
        how do I leave feedback about the office snacks
        who do I complain to about the parking
        I want to complain about the coffee
        the cleaners missed our floor, where do I say so
        how do I dispute a parking charge on a work trip
      `,
      zh: `
        产假有多少天
        老婆快生了，我能享受什么
        陪产假政策
        结婚有几天婚假
        家里老人去世了，丧假怎么规定的
        育儿假怎么算
        哺乳期每天能早走一小时吗
        怀孕了产检算什么假
        工作满几年可以休长假
        停薪留职有什么条件
        年假没休完能带到明年吗
        没休的年假能折成钱吗
        年假天数跟工龄是什么关系
        病假几天以上要医院证明
        病假期间工资怎么发
        请假需要提前多久说
        调休有有效期吗
        独生子女护理假有没有
        献血有假吗
        一周最多能居家几天
        远程办公的规定
        可以在国外远程工作一个月吗
        公司是弹性工作制吗
        迟到会扣钱吗
        加班费的计算规则
        午休时间规定多长
        一个月允许补几次卡
        离职要提前多久通知
        想辞职，流程是怎样的
        被裁的话赔偿怎么算
        有竞业限制吗
        试用期多长
        转正需要什么条件
        试用期能休年假吗
        绩效考核多久一次
        绩效评级怎么打的
        晋升通道是什么样的
        每年什么时候调薪
        想谈加薪该走什么程序
        年终奖怎么算
        有十三薪吗
        期权几年归属
        员工持股计划
        公司有企业年金吗
        公积金缴纳比例
        补充医疗保险保哪些
        家属能加进商业保险吗
        看牙能走保险吗
        每年有体检福利吗
        健身房有补贴吗
        学习经费每年多少
        读在职研究生公司资助吗
        居家办公设备有补助吗
        着装有什么要求
        夏天能穿短裤拖鞋上班吗
        可以带狗来公司吗
        员工有停车位吗
        供应商送了我购物卡，能收吗
        下班后做副业违规吗
        公司能办工作签证吗
        帮不帮办上海落户
        员工行为准则
        办公室恋爱要报备吗
        信息安全有哪些规定
        公司资料能传到个人网盘吗
        内推奖金多少
        想推荐朋友来面试，怎么推
        新人入职第一周要做什么
        内部转岗有什么要求
        想调去华沙办公室，有外派政策吗
        过节发什么福利
        生日有礼金吗
        高温费有没有
        上班路上摔了算工伤吗
        台风红色预警公司怎么规定的
        员工手册在线查一下保密条款
        公司有哪些福利
        有没有心理咨询的福利
        能在社交媒体上发公司的事吗
        劳动合同到期怎么续签
        法定退休之后公司返聘吗
        出差可以坐商务舱吗
        团建是必须参加的吗
        工作里允许用AI工具吗
        亲戚在竞争对手那上班算利益冲突吗
        maternity leave的policy
        sabbatical怎么规定的
        notice period是多久
        bonus一般什么条件才有
        有dress code吗
        referral bonus啥时候兑现
        RSU离职后怎么处理
        育嬰假的規定
        試用期有多久
        員工保險包含什麼
        婚假有几添
        年终将的发放规则
        产加政策
        志愿者活动有公益假吗
        领养孩子有假吗
        wifi密码是多少
        访客用哪个无线网
        在家怎么访问内网
        电脑几年可以换新
        打印机怎么连
        哪里可以扫描文件
        工牌丢了怎么补办
        想换个工位
        升降桌能申请吗
        有客人来访要怎么登记
        快递寄到公司放哪
        公司的收件地址
        我搬家了，住址在哪更新
        工资卡换了怎么改
        专项附加扣除怎么填
        个税申报表去哪拿
        IT的联系方式
        装软件要管理员权限怎么办
        收到一封可疑邮件该怎么处理
        换手机了，二次验证怎么重新绑
        邮箱在手机上怎么配置
        公司电脑丢了怎么办
        文具去哪领
        周末能进办公楼吗
        消防通道和集合点在哪
        急救箱放在哪
        合同盖章找谁
        公司开票抬头和税号
        名片怎么申请
        有母婴室吗
        自行车停哪
        储物柜怎么申请
        password过期了怎么reset
        印表機怎麼設定
        捡到东西交到哪里
        年假是按什么规则累积的
        新员工第一年有几天年假
        假期最多允许结转几天
        告诉我公司的休假制度
        假期余额允许是负数吗
        能不能预支明年的年假
        连续休假有天数上限吗
        年中入职年假怎么折算
        休假中间的周末算不算假
        请假的最小单位是多少
        事假扣工资的规则是什么
        领导有权取消已批的假吗
        产假期间还累计年假吗
        制度上每年给几天带薪病假
        孩子生病可以用病假吗
        病假会抵扣年假吗
        长期生病的医疗期怎么规定
        加班需要事先审批吗
        周末加班是给钱还是给调休
        每月加班时长有上限吗
        出差路上的时间算工时吗
        打卡有几分钟宽限
        on-call要求多久内响应
        夜里被叫起来处理故障第二天能补休吗
        值班津贴的标准
        法定假日上班是三倍工资吗
        不满一个月的工资按什么算
        工资条可以给同事看吗，有薪酬保密规定吗
        哪些岗位允许全远程
        異地遠距工作薪資會調整嗎
        锁屏时间要求
        能用U盘吗
        密码管理器
        密码复杂度要求
        硬盘加密
        杀毒软件报警了
        误点了钓鱼链接
        文件发错人了怎么处理
        数据泄露上报
        桌面清理规定
        碎纸机在哪
        陌生人尾随进门
        办公区有监控吗
        公司会看我的邮件吗
        自带电脑办公
        公共wifi能连吗
        安全密钥丢了
        SSO登不上
        系统补丁必须装吗
        电脑数据备份
        邮箱满了
        借充电器
        扩展坞没反应
        领耳机
        共享盘权限
        文档能发给外部吗
        NDA模板
        资料密级划分
        办公室能拍照吗
        充电桩
        垃圾分类
        冰箱多久清一次
        午睡的地方
        能带孩子来公司吗
        电梯故障
        灯管一直闪
        饮水机没水
        AED在哪
        吸烟区
        班车路线
        食堂饭卡充值
        流感疫苗
        租房补贴
        差旅意外险
        员工内购折扣
        入职周年奖励
        工会福利
        兴趣社团经费
        員工旅遊補助
        无息购房借款
        老婆下个月预产期，我先了解下咱们公司男的陪产假给几天，含不含周末
        年假没休完是作废还是能攒到明年啊
        婚假领证后多久之内得用掉
        外公过世算不算丧假的范围
        病假几天以上要三甲医院的条子
        请病假工资按几折发，有说法没
        事假一天咋扣钱的
        工龄满十年年假是不是就涨了
        试用期的小白有资格休年假不
        调休有没有保质期
        国庆加班是三薪还是只给补休
        夜班津贴啥标准
        一个月允许迟到几回不扣全勤
        忘打卡每月最多能补几次，制度咋写的
        居家办公一礼拜上限几天
        想回老家陪爸妈住一阵子，公司规定允许异地远程连着干一个月吗
        弹性上下班是怎么个弹法
        午休规定多长时间
        哺乳期每天能早走一小时是真的伐
        产检占不占年假
        育儿假 政策 娃两岁
        独生子女陪护假咱这儿认吗
        辞职得提前多少天打招呼
        拿到别家offer了，那边催我月底入职，想看看手册里离职通知期和交接是咋规定的
        离职的时候没休的假折现吗
        竞业协议管多久
        转正答辩走啥流程
        五险一金按什么比例交
        公积金基数每年几月份调
        补充医疗保不保看牙
        小孩能挂到公司的商业保险下面不
        一年一度的体检都包啥项目
        有冇健身房补贴
        过节福利生日券之类的都有些啥
        十三薪的发放条件
        年终奖跟绩效咋挂钩的
        内推成功奖金给好多
        考在职研究生公司有学费资助政策吗
        每人每年培训经费多少
        新人必修课有哪几门
        想内部转岗需要满足啥条件
        晋升窗口一年开几次
        对绩效结果不服有申诉机制吗
        公司wifi咋连
        客户来了要上网，访客无线密码上哪儿弄
        休完假回来域账号被锁，输了三遍都不对，这种要怎么解锁
        密码多久强制改一次，要几位
        换了新手机，二次验证怎么迁过去
        笔记本用满几年可以换新
        出差路上把公司电脑落高铁上了，里面还有客户资料，按规定第一步该干啥
        工作机上能自己装软件不
        打印机怎么添加 驱动在哪
        收到一封说发补贴让扫码的邮件，像钓鱼，怎么上报
        u盘能不能插公司电脑
        内部文件可以丢给deepseek总结吗，违不违规
        私人手机收公司邮箱有啥要求
        申领第二块显示器的流程
        工牌整丢了咋补办，要工本费不
        门禁卡周末刷得开大楼吗
        朋友想来公司找我，访客登记有什么规矩
        暑假娃没人带，能不能带来办公室
        狗子允许带来上班嘛
        地库车位怎么申请，要摇号吗
        电瓶车能在园区充电不
        员工班车的乘坐规定
        厂里宿舍啥条件才能住
        食堂饭卡怎么充值
        火警响了往哪儿集合
        急救箱和AED放哪了
        车间里手被划伤算工伤吗，认定流程是啥
        劳保鞋多久发一双
        进产线必须戴护目镜吗
        高温费哪几个月有
        挂八号风球或者暴雨红色预警，按规定还使唔使返工
        厂区哪里准抽烟
        夏天穿短裤拖鞋来上班有人管吗
        供应商中秋塞了两盒月饼和一张购物卡，合规上让不让收
        下班搞副业跑滴滴违反公司规定不
        办公室恋情要报备吗
        小红书上发工位照片有啥禁忌
        员工守则里旷工几天算自动离职
        期权分几年归属
        請問特休最少可以請半天還是一小時
        请假规订要提前几天提
        停薪留职有这个制度没得
        oncall半夜被叫起来怎么算补偿
        员工手册里关于保密那章找给我
        我下半年打算要孩子，又正好赶上晋升评审，想知道休产假的人还能不能被提名
        手头的项目年底才上线，假肯定休不完了，因为工作原因没休成的公司允许延期吗
        刚从白班调到三班倒，老师傅说倒班的人每年多几天假，真有这条规定吗
        房子到期想搬去苏州住，一个月来上海两三趟，公司的混合办公政策允许这样吗
        上周半夜被电话叫起来处理故障弄了三个钟头，这种临时召回按制度怎么补偿
        儿子明年高考，听说有的单位给家长放陪考假，咱们这儿有没有
        同学拉我合伙开个网店，只在周末弄，跟本职不沾边，这也要向公司申报吗
        准备辞职回老家了，想搞清楚公司给买的商业保险是走的当天停还是保到月底
        感冒不严重但一直咳嗽，公司对带病上班是什么态度，有明文要求吗
        外婆是把我带大的，她要是哪天不在了，丧假能不能按父母的标准算
        做医美请的假算不算病假
        未婚伴侣能享受家属福利吗
        没用完的带薪病假会累积到第二年吗
        会议室里允许吃东西吗
        老婆生孩子我能休几天
        剖腹产会多给几天假吗
        怀的是双胞胎，产假怎么算
        产检那半天要不要扣年假
        陪产假必须一次休完吗
        刚入职就怀孕了还能享受带薪产假不
        休产假期间工资谁发
        生育津贴比工资低，差额单位补吗
        哺乳期每天可以早下班一小时吗
        流产了按规定有假没有
        做试管要老跑医院，公司有这方面的假吗
        领养孩子也能休育儿假吗
        娃三岁以内每年有几天育儿假
        我们两口子都在这儿上班，育儿假能互相转让吗
        休完产假回来原来的岗位还保留吗
        孕晚期可以不排夜班吗
        爷爷去世能请几天
        岳父过世算不算直系亲属丧假
        回外地奔丧，路上的时间另外给假吗
        白事请假需要交死亡证明吗
        养了十年的狗走了，有没有宠物丧假这一说
        结婚给几天假
        婚假领证以后多久之内要休掉
        二婚还有婚假么
        婚假碰上周六日是顺延还是算在里面
        入职前领的证，酒席打算年底回老家办，这种情况还能不能享受婚假
        孩子发烧要人照顾，应该走哪种假
        开家长会有专门的假吗
        独生子女父母住院有护理假吗
        长期照顾生病的家人最多允许休多久
        探亲假什么人才有资格
        被抽去当人民陪审员，那几天发工资吗
        出庭作证算公假还是事假
        预备役集训期间算出勤吗
        献血以后有没有休息日
        做志愿者每年有几天带薪假
        公益假能用在哪些活动上
        干满几年可以休长假
        公司允许停薪留职吗
        sabbatical期间社保断不断
        在职考研有没有考试假
        论文答辩可以用学习假吗
        搬家有假吗
        生日当天有没有一天福利假
        痛经假每个月能休几天
        少数民族过自己的节日另外给假不
        有没有心理健康假这种东西
        家里遭了水灾，公司有紧急事假的规定吗
        年假没休完能留到明年吗
        最多允许结转几天年假
        结转过去的假一般几月份作废
        没用掉的假期可以折成钱吗
        年假清零是按自然年还是入职周年
        工龄满十年年假涨到多少天
        上家单位的工龄算不算进年假里
        年中入职的人年假按什么比例折算
        公司允许预支下一年的假吗
        能不能花钱多买几天假期
        同事之间可以捐假吗
        兼职员工也有带薪年假吗
        调休的有效期是多长
        休假得提前多少天打招呼
        连休两周以上要哪一级批
        一次最长允许连着休几天
        请假最小单位是半天还是一小时
        主管有权不批年假吗
        已经批了的假公司能不能单方面收回
        旺季有没有禁止休假的规定
        两个人想休同一周，按什么原则排先后
        春节停工会强制扣大家的年假吗
        事假一年有上限没
        必须先用完年假才能请无薪假吗
        休假的时候还得回工作消息吗
        年假休到一半生病了，那几天按规定退不退
        网上问诊开的假条公司认吗
        病假条非得三甲医院的才行？
        病假工资打几折
        一年带薪病假的标准是几天
        生病的话规定最晚几点前通知主管
        长期病假超过三个月会怎么样
        医疗期是怎么规定的
        看牙算病假吗
        请病假影不影响全勤奖
        大病之后返岗能不能先上半天班过渡
        得了传染病要隔离几天才准回来
        上下班路上摔伤算工伤吗
        工伤休养期间待遇怎么算
        试用期生病有工资吗
        公司每年几月调薪
        涨工资看哪些条件
        入职不到一年能参加普调吗
        想谈加薪该走什么流程
        薪水会跟着物价涨吗
        年终奖是按什么算的
        咱们公司有十三薪吗
        年底前离职还能拿到奖金吗
        休了半年产假年终奖会不会打折
        绩效拿C是不是就没奖金了
        销售提成的计算规则
        客户退单了提成要退回去吗
        公司有没有利润分红
        申请专利有奖励吗
        签字费没干满一年要还吗
        晋升一年有几次窗口
        升职一般涨薪多少个点
        升高级工程师要满足什么要求
        可以自己提名晋升答辩吗
        不想带团队有没有专家通道
        各个职级的薪资范围公开吗
        薪酬带宽是怎么定的
        工资到了本级上限还能涨吗
        搬去别的城市薪资会不会按地区调整
        同事之间能不能聊工资
        代理主管期间有岗位津贴吗
        公司有预支工资的制度吗
        工龄工资每年加多少
        离职以后期权多久内要行权
        普通员工也给股票吗
        RSU的cliff是多久
        员工持股计划有折扣没
        公司被收购的话未归属的股份怎么办
        公积金公司按多少比例交
        五险一金是按全额工资还是最低基数缴
        有企业年金吗
        养老金我多交的话公司配缴不
        社保能交在老家吗
        退休返聘有什么政策
        商业保险能把爸妈加上吗
        孩子的门诊费用在不在团险范围里
        洗牙补牙保险管不管
        公司给员工买了意外险和寿险吗
        新人的医保从哪天开始生效
        员工身故家属有抚恤金吗
        每年有免费体检吗
        体检当天算出勤不
        流感疫苗公司出钱吗
        心理咨询一年免费几次
        EAP是啥，用了领导会知道吗
        有没有健身福利
        长期看电脑，公司提供配镜福利吗
        公司有租房补贴吗
        外地调过来有安家费没
        厂里包吃包住吗
        高温补贴哪些岗位有
        冬天发不发取暖费
        有没有托儿补助
        过节一般发什么福利
        员工结婚生娃公司给红包吗
        买自家产品有员工折扣吗
        买房能申请公司的无息借款吗
        弹性福利积分会过期吗
        每人每年有学习基金吗
        读MBA公司资助学费不
        公司出钱培训要签几年服务期
        考下证书以后每月有技能津贴吗
        有免费的英语课吗
        员工捐款公司会配捐吗
        休长假的时候各项福利还照发吗
        一周允许居家办公几天
        规定每周至少到办公室几天
        哪些岗位可以全远程
        试用期能wfh吗
        远程办公的天数这周没用能攒到下周吗
        长期在家上班需要满足什么条件
        居家办公有没有布置工位的补助
        能不能在国外远程工作
        一年最多允许在境外办公多少天
        听说有人过年回老家远程干了半个月才回来，制度上到底允不允许异地办公
        在咖啡馆办公违反规定吗
        远程员工可以用共享办公空间吗
        台风红色预警还要求到岗吗
        跨时区的同事要求重叠几个小时
        核心工作时间是几点到几点
        公司实行弹性上下班吗
        早来是不是就可以早走
        有没有四天工作制
        全职转兼职有什么条件
        夏天周五有提前下班的福利吗
        迟到几次会被警告
        旷工几天算自动离职
        帮别人代打卡会受什么处分
        哪些级别不用考勤
        加班费按几倍算
        法定节假日上班有三倍工资吗
        加班是不是必须事先审批
        每个月加班时长上限是多少
        我有权拒绝加班吗
        经理级别还有加班费么
        晚上干到半夜，第二天按规定可以晚到吗
        夜班津贴的标准
        两个班次之间至少得休息几小时
        车间允许私下换班吗
        排班表按规定要提前几天公布
        最多能连续上几天班
        设备坏了停线，工资照发吗
        oncall有补贴吗
        值班接到告警要求几分钟内响应
        待命期间能不能喝酒
        新人入职多久开始参加值班轮换
        下班以后可以不看群消息吗
        午休有多长时间
        吃饭时间算不算工时
        流水线上干几个小时能歇一次
        出去抽烟的时间有限制吗
        公司有无会日吗
        开视频会必须开摄像头吗
        会议没有议程可以拒绝参加吗
        开会录音要不要征得大家同意
        全员大会是强制参加的吗
        对会议时长有什么约定
        和主管的一对一应该多久一次
        会议纪要按惯例由谁写
        午休时间允许安排会议吗
        飞多少小时以上允许坐商务舱
        什么级别出差可以坐高铁一等座
        出差必须通过指定平台订票吗
        多远的距离要求坐火车不坐飞机
        出差攒的航空里程归个人吗
        出差能带家属不
        公差结束后允许自费多玩两天吗
        周末在出差路上算不算加班
        出国公干有旅行保险吗
        出差要跟同事合住一间吗
        公车可以私用吗
        去高风险地区出差要谁批准
        电脑几年换一次新的
        入职能选Mac吗
        公司给配第二台显示器吗
        笔记本弄丢了要我赔吗
        旧电脑离职时可以买走吗
        哪些岗位配工作手机
        办公椅能不能搬回家用
        腰不好，公司提供升降桌吗
        可以用自己的电脑干活吗
        键盘进水了该找谁修
        丧假期间工资照常发吗
        陪产假会不会影响当年调薪
        休无薪假的那几个月还累计年假吗
        实习生节假日有没有工资
        法定假日正好赶上轮休，制度上给补吗
        离职时年假休超了会从工资里扣吗
        提了辞职之后还允许休年假吗
        公司一共有哪些带薪假福利
        刚来的人要干满多久才有资格休假
        我姐下个月办婚礼让我回去帮忙，想先了解下兄弟姐妹结婚公司有没有专门的假
        我妈要做手术，术后可能得陪护一两个月，手册里对这种情况是怎么说的
        隔壁组说他们周六来一天能换一天半，公司统一的换算标准到底是啥
        猎头给我开的价高不少，想问问咱们对留人涨薪有没有什么说法
        医生说这病得断断续续治大半年，我担心请假太多合同会被解除，有相关规定吗
        老公要外派新加坡两年，我想跟过去但不想辞职，公司有随迁政策吗
        陪产jia是工作日还是自然日
        年终将跟出勤天数挂钩吗
        病假 扣薪 规则
        婚丧嫁娶 假期天数
        外派 津贴 子女教育
        带薪假是按月累积还是年初一次给
        临时工有没有病假待遇
        妇女节女员工有半天假的福利吗
        接送孩子能申请错峰上班吗，有啥条件
        上班中途去银行办私事有什么规定
        暴雪封路来不了算缺勤吗
        干满五年有什么奖励
        计件工资有保底吗
        降职的话薪水跟着降吗
        内部转岗会重新定薪吗
        公司怎么保证男女同工同酬
        远程员工和坐班的福利一样吗
        出差坐红眼航班回来第二天给休息吗
        参加行业大会算上班还是得用自己的假
        每周有没有固定的学习时间可以用
        团建安排在周末的话给补休吗
        班前会的十五分钟算工资吗
        生完孩子回来有没有逐步返岗的安排
        绩效考核一年几次
        360环评是匿名的吗
        对考评结果不服怎么申诉
        绩效等级有强制分布吗
        自评要写些什么
        进了PIP会怎么样
        OKR和考核挂钩不
        试用期几个月
        试用期会不会被延长
        转正需要答辩吗
        转正前工资是八折吗
        入职第一天要带什么材料
        新人有导师带吗
        新员工必修的培训有哪些
        入职会做背景调查吗
        劳动合同一般几年一签
        续签几次可以转无固定期限
        实习生转正式的条件
        辞职信应该交给谁
        离职交接都有哪些步骤
        走的时候哪些东西要归还
        离职面谈可以不参加吗
        被裁员的补偿标准是什么
        竞业限制对所有人都适用吗
        离职的人还能再回来吗
        我能以公司名义给前同事写推荐信吗
        别家打电话来做背调，我们可以透露哪些内容
        内部应聘需要先告诉现任领导吗
        员工行为准则在哪看
        办公室恋情需要报备吗
        亲戚能在同一个部门吗
        纪律处分分几档
        书面警告多久后撤销
        举报人有什么保护措施
        什么情况算利益冲突
        上班时间可以聊政治吗
        公司会做酒精检测吗
        下班跑滴滴公司管不管
        可以做副业吗
        业余写的代码版权归谁
        给开源项目做贡献要审批吗
        在外面讲课拿酬劳合规吗
        能给朋友的公司当顾问吗
        供应商送的月饼能收吗
        收礼超过多少钱要申报
        客户塞了张购物卡该怎么处理
        给政府人员送礼有什么红线
        买卖自家股票有窗口期吗
        记者找我采访该怎么办
        对外演讲的稿子要谁审
        能在小红书上晒工位吗
        发朋友圈提到公司有什么要注意的
        个人账号上可以用公司logo吗
        车间里允许拍照吗
        密码要求多久改一次
        点了钓鱼邮件该向谁报告
        能把内部资料贴给ChatGPT吗
        工作电脑允许插U盘吗
        在外面连公共wifi必须开VPN吗
        公司会查看员工的聊天记录吗
        自己装软件要不要IT同意
        装二次验证的手机丢了咋整
        机密文件怎么销毁
        员工的个人信息会保存多久
        公司帮忙办工作签证吗
        外籍员工的居留许可续签谁负责
        单位能协助落户吗
        上班能穿短裤拖鞋吗
        见客户有着装要求没
        纹身染发有没有限制
        进厂房能戴戒指吗
        可以带猫来办公室吗
        暑假能带小孩来公司不
        访客进楼要怎么登记
        朋友能来食堂一起吃饭吗
        楼里有母婴室吗
        公司有没有洗澡的地方
        电瓶车停哪儿充电
        员工车位是怎么分配的
        有通勤班车吗
        茶水间的零食是免费的吗
        工牌丢了去哪补
        私人快递能寄到前台吗
        周末办公楼能刷卡进去吗
        工位是固定的还是随便坐
        火警响了到哪里集合
        急救箱和AED放在哪
        宿舍可以留宿外人吗
        年会能带对象吗
        公司每年组织旅游吗
        有哪些员工社团
        黑客松谁都能参加吗
        内推成功奖多少钱
        推荐的人没过试用期还有内推奖吗
        咱们公司的价值观是什么
        我们公司是哪年成立的
        咱公司名字有什么来历
        公司的使命愿景
        我们有工会吗，怎么加入
        职工代表是怎么选出来的
        工会会费是必须交的吗
        办公室有轮椅通道吗
        听力不好可以申请哪些辅助设备
        对残障员工有什么便利措施
        有没有祷告室或者静音休息间
        公司在环保方面有什么承诺
        想提合理化建议有什么渠道
        公司的反骚扰政策是什么
        反霸凌制度在哪里看
        公司有举报人保护制度吗
        行为准则里关于歧视是怎么规定的
        反性骚扰培训是必修的吗
        合规培训什么时候截止
        收供应商礼品有什么规定
        有没有反贿赂政策
        利益冲突申报的规定是什么
        公司有平等就业政策吗
        手册里关于禁止报复是怎么写的
        消防集合点在哪里
        下次消防演习是什么时候
        急救箱在哪
        急救培训怎么报名
        办公室有哪些安全规定
        保险能报销心理咨询吗
        公司有EAP员工援助计划吗
        丧假有几天
        反舞弊培训要参加吗
        办公室恋情有什么规定
        廉洁制度在哪能查到
        多元包容课程的证书在哪下载
        压力管理讲座什么时候办
        做培训材料要用反骚扰制度的原文，给我链接
        有没有预防职业倦怠的课程
        供应商打了折，报销金额按哪个填
        供应商开的发票信息有误，重开以后怎么交
        劳保鞋可以报销吗
        合规考试没过可以重考吗
        压力管理讲座是什么时候
        公司有冥想课吗
        多元化课程的证书在哪下载
        合规培训学完了还显示未完成
        反舞弊培训是必修的吗
        平等就业政策的链接发我一下，做课件要用
        行为准则在哪里看
        灭火器多久检查一次
        消防集合点在哪
        供应商送的果篮能收吗
        给客户送礼的上限是多少
        商家打了折，是按实付金额报吗
        经理让我问下住宿标准是多少
        领导想了解一下加班的规定
        主管叫我查一下差旅补贴怎么算
        参加会议需要经理批准吗
        经理能看到我的病假条吗
        对食堂有意见去哪里提
        劳保鞋在哪里领
        公司有母婴室吗
        办公室有无障碍通道吗
        孕期员工有什么照顾
        不小心用公司卡付了私人消费怎么办
        做兼职需要申报吗
        换了领导以后绩效怎么评
        团建可以喝酒吗
        发票抬头开错了还能报吗
        有没有瑜伽课可以减压
        健身房有员工折扣吗
        对办公室零食有建议去哪提
        停车的问题向谁投诉
        想投诉一下班车总迟到
        老板让我问问出差住几星级酒店
        组长让我了解下调休的规定
      `,
      pl: `
        żona jest w ciąży, co mi przysługuje
        ile trwa urlop macierzyński
        zasady urlopu ojcowskiego
        jak dziala rodzicielski u nas
        zmarł mój dziadek, czy należy mi się wolne
        biorę ślub, ile dni okolicznościowego się dostaje
        czy firma daje sabbatical
        do kiedy trzeba wykorzystac zalegly urlop
        czy niewykorzystane dni przepadają
        od którego dnia choroby potrzebne jest zwolnienie lekarskie
        ile platne jest l4
        ile dni w tygodniu wolno pracować zdalnie
        czy mogę pracować miesiąc z Hiszpanii
        workation jakie sa zasady
        jaki mam okres wypowiedzenia
        chcę odejść z firmy, jak wygląda procedura
        ile trwa okres probny
        kiedy są oceny roczne
        jak wygląda performance review
        co trzeba zrobic zeby awansowac
        jak często są podwyżki
        od czego zależy premia roczna
        czy mamy program akcji pracowniczych
        jak dziala vesting opcji
        ile firma dopłaca do ppk
        jest jakiś program emerytalny?
        prywatna opieka medyczna co obejmuje
        czy moge dopisac partnera do luxmedu
        ubezpieczenie grupowe na życie
        mamy multisporta?
        dofinansowanie do silowni
        jaki jest budżet szkoleniowy na osobę
        czy firma dopłaca do studiów podyplomowych
        lekcje angielskiego w ramach benefitow
        czy przysługuje mi monitor do domu
        dress code
        mozna przyjsc w krotkich spodenkach?
        czy wolno przyprowadzić psa do biura
        komu należy się miejsce parkingowe
        dostałem od dostawcy drogie wino, mogę przyjąć?
        czy moge dorabiac na boku
        mam własną działalność, czy to konflikt interesów
        zakaz konkurencji
        czy firma pomaga z kartą pobytu i pozwoleniem na pracę
        kodeks etyki
        polityka bezpieczenstwa informacji
        ile jest za polecenie znajomego do pracy
        referral bonus zasady
        jak wygląda pierwszy tydzień nowej osoby
        czy za oddanie krwi jest wolne
        opieka nad dzieckiem 2 dni, jak to działa
        co to jest urlop z powodu sily wyzszej
        z jakim wyprzedzeniem trzeba zgłaszać urlop
        ile dni na żądanie przewiduje regulamin
        czy nadgodziny są płatne czy do odbioru
        ile trwa przerwa obiadowa
        czy mamy elastyczne godziny pracy
        core hours
        dofinansowanie do okularow
        wczasy pod gruszą
        co daje zfss
        czy są bony na święta
        jakie mamy benefity
        karta lunchowa jest?
        ryczałt za prąd i internet na zdalnej
        czy mozna przejsc na 4/5 etatu
        karmię piersią, czy mam dodatkowe przerwy
        urlop wychowawczy warunki
        adoptujemy dziecko, jakie mamy uprawnienia
        czy jest wolne na wolontariat
        dostalam wezwanie do sadu jako swiadek, jak to sie liczy
        co się dzieje z urlopem gdy zachoruję w trakcie
        ekwiwalent za urlop przy odejsciu
        komu przysługuje odprawa
        czy firma zapewnia psychologa
        regulamin pracy
        zasady dyżurów on-call
        czy mogę pisać o firmie na linkedinie
        czy wolno wrzucac firmowe dane do chatgpt
        alkohol na imprezach firmowych, jakie zasady
        jak przenieść się do innego działu
        pakiet relokacyjny
        nagroda jubileuszowa za staz
        czy studia wliczają się do wymiaru urlopu
        czy można dostać zaliczkę albo pożyczkę z firmy
        jak często robi się badania okresowe
        czy w delegacji mozna leciec klasa biznes
        co grozi za spóźnienia
        czy związki między pracownikami trzeba zgłaszać
        kto ma prawa do kodu ktory pisze po godzinach
        urlop szkoleniowy przed egzaminem, są takie zasady?
        czy na okresie próbnym wolno brać wolne
        jak liczy się praca w weekend
        doplata do zlobka
        czy mogę używać służbowego laptopa prywatnie
        widełki płacowe i poziomy stanowisk
        jak dlugo firma trzyma moje dane osobowe
        co mówi handbook o pracy hybrydowej
        dopłata do biletu miesięcznego
        benfity dla rodzicow
        hasło do wifi
        jak sie polaczyc z vpn
        kiedy moge wymienic komputer na nowy
        jak dodać drukarkę
        gdzie jest skaner
        czy biurka są przypisane czy hot desk
        jak zapowiedziec goscia na recepcji
        sieć dla gości
        czy mogę zamówić prywatną paczkę do biura
        jak nadac firmowa przesylke kurierem
        zmiana numeru konta do wypłaty
        kiedy dostanę pit-11
        gdzie zlozyc pit-2
        zmieniłam nazwisko, co muszę zaktualizować
        kontakt do helpdesku
        do kogo z problemem z outlookiem
        dostałem podejrzanego maila z linkiem
        mam nowy telefon, jak przeniesc 2fa
        jak dostać dostęp do jiry
        czy moge sam instalowac programy
        skąd wziąć słuchawki
        w jakich godzinach otwarty jest budynek
        gdzie zostawic rower
        czy w biurze jest prysznic
        gdzie jest apteczka
        którędy ewakuacja przy alarmie
        jak zamówić wizytówki
        dane firmy do faktury, nip
        gdzie sa dlugopisy i zeszyty
        rzeczy znalezione
        jak dostać szafkę
        poczta służbowa na komórce, jak ustawić
        gdzie można palić
        jak wejsc do biura w sobote
        jak nalicza się urlop
        ile dni urlopu dostaje nowy pracownik
        ile dni wolno przenieść na kolejny rok
        powiedz mi, jaka jest polityka urlopowa
        czy saldo urlopu moze byc ujemne wedlug zasad
        czy można wziąć urlop awansem z przyszłego roku
        czy trzeba mieć 14 dni urlopu ciągiem
        jak liczy sie urlop na pol etatu
        czy weekendy wliczają się do urlopu
        czy urlop można brać na godziny
        czy szef ma prawo odwołać kogoś z urlopu
        czy na macierzynskim przybywa urlopu
        czy są okresy, w których nie wolno brać wolnego
        ile dni chorobowego dopuszcza regulamin
        czy na L4 wolno wyjechać
        czy chorobowe pomniejsza pule urlopu
        kto płaci pensję przy długiej chorobie
        czy nadgodziny wymagają wcześniejszej zgody
        jaka stawka obowiazuje za godziny nadliczbowe
        jaki jest roczny limit nadgodzin
        czy dojazd w delegacji to godziny pracy
        ile minut spoznienia jest tolerowane
        jak szybko trzeba reagować na dyżurze
        czy po nocnym wezwaniu należy się odpoczynek
        jak platny jest dyzur pod telefonem
        czy za pracę w święto jest podwójna stawka
        jak oblicza się pensję za niepełny miesiąc
        czy wolno rozmawiac o zarobkach z kolegami
        komu przysługuje praca w pełni zdalna
        czy na zdalnej z innego miasta zmienia się wynagrodzenie
        blokada ekranu
        pendrive dozwolony?
        menedżer haseł
        wymagania co do hasla
        szyfrowanie dysku
        antywirus coś wykrył
        kliknalem w phishing
        plik wysłany do złej osoby
        zgłoszenie wycieku danych
        zasada czystego biurka
        niszczarka
        obcy wszedl za mna do biura
        monitoring w biurze
        czy firma czyta maile
        prywatny komputer do pracy
        publiczne wifi na sluzbowym
        zgubiony yubikey
        sso nie działa
        uprawnienia admina
        aktualizacje systemu obowiazkowe?
        kopia zapasowa laptopa
        pełna skrzynka pocztowa
        zapasowa ladowarka
        stacja dokująca nie działa
        telefon służbowy
        udostępnianie plików na zewnątrz
        wzor nda
        klauzule poufności dokumentów
        szkolenie z rodo
        ładowanie elektryka
        segregacja smieci
        sprzątanie lodówki
        pokój relaksu
        dziecko w biurze
        winda stoi
        mruga swiatlo
        podnóżek i ergonomia
        gdzie defibrylator
        wypadek przy pracy procedura
        szczepienia na grype
        pakiet stomatologiczny
        kafeteria mybenefit
        ubezpieczenie w podróży służbowej
        znizki pracownicze
        owocowe czwartki
        bilety do kina z firmy
        zapomoga losowa
        wyprawka szkolna
        leasing roweru
        odkup starego laptopa
        jakie jest haslo do wifi dla gosci
        zalałam służbowego lapka kawą i nie wstaje, jaka jest procedura w takim wypadku
        ile mam wypowiedzenia po trzech latach w firmie
        czy firma doplaca do multisporta
        jak dopisać żonę i dzieciaki do pakietu w Medicoverze
        vpn mi sie wywala co chwile, jest jakas instrukcja
        zablokowało mi konto po trzech złych hasłach i co teraz
        komu przysluguja wczasy pod grusza
        ile płatne jest L4, 80 czy 100 procent
        do kiedy trzeba wybrac zalegly urlop zeby nie przepadl
        Brat bierze ślub w czerwcu i zastanawiam się, czy regulamin przewiduje na to okolicznościowy, czy idzie to ze zwykłej puli
        ile dni w tyg wolno siedziec na HO wg polityki
        czy workation z Hiszpanii jest u nas dozwolone
        jaki dodatek za nocki
        jak sa platne nadgodziny w niedziele, setka czy piecdziesiatka
        ile trwa przerwa śniadaniowa przy dwunastce
        gdzie wolno zapalic fajke na terenie zakladu
        co ile należą się nowe buty robocze i drelichy
        ekwiwalent za pranie odziezy zasady
        Kolega rozciął rękę na prasie, nic groźnego, ale majster mówi, że trzeba to gdzieś wpisać. Jak się zgłasza wypadek przy pracy?
        gdzie jest miejsce zbiorki przy ewakuacji
        apteczka i AED gdzie wiszą
        od ilu stopni na hali nalezy sie woda i krotsza dniowka
        jak dostać miejscówkę na parkingu podziemnym
        sa jakies stojaki na rowery i prysznic
        czy moge przyprowadzic psa do biura
        Jutro przyjeżdża klient na spotkanie, salkę już mam, tylko nie wiem, jak się awizuje gościa na recepcji
        zgubilem przepustke, jak wyrobic duplikat
        jaki mamy dress code w upały, krótkie spodenki przejdą
        ile wynosi roczny budzet szkoleniowy na glowe
        czy po dofinansowanych studiach podpisuje się lojalkę
        lektorat z angielskiego dla kogo
        jak działa PPK i ile dokłada pracodawca
        pozyczka z funduszu socjalnego jakie warunki
        czy są paczki albo bony na święta dla dzieci pracowników
        dofinansowanie do okularow do kompa
        co ile lat robi się badania okresowe
        ile bonusu za polecenie kumpla do roboty
        od czego zależy premia kwartalna według regulaminu
        kiedy jest cykl ocen rocznych i jak wyglada sciezka awansu
        Dostałam od dostawcy kosz z winem i nie wiem, czy wolno mi to przyjąć, co na to compliance
        czy moge dorabiac na boku na b2b
        zakaz konkurencji jak długo obowiązuje
        wolno wrzucac firmowe dane do chata gpt?
        przyszedł podejrzany mail niby z banku, gdzie się zgłasza phishing
        zmienilem telefon i authenticator nie dziala, jak przeniesc mfa
        jak podpiąć drukarkę z trzeciego piętra
        po ilu latach refresh laptopa
        czy mogę sam instalować programy, czy trzeba ticket do IT
        sluzbowa komorka do prywatnych rozmow mozna?
        Żona rodzi w marcu, chcę wiedzieć zawczasu, ile tygodni ojcowskiego się należy i jak to jest płatne
        jak dzieli sie rodzicielski miedzy oboje rodzicow
        na czym polega wolne z tytułu siły wyższej
        opieka na zdrowe dziecko art 188 do jakiego wieku
        czy za oddanie krwi przysługują dwa dni
        do ktorej godziny trzeba zglaszac uz wg regulaminu
        z jakim wyprzedzeniem składa się wnioski urlopowe
        czy jak zachoruje w trakcie wczasow to urlop mi wraca
        jakie są zasady sabbaticala
        ile trwa okres probny i co po nim
        Odchodzę z końcem kwartału i ciekawi mnie, czy za niewybrane dni wypłacają ekwiwalent, czy każą je wykorzystać na wypowiedzeniu
        co to obiegowka i co trzeba zdac przy odejsciu
        core hours jakie mamy
        czy wyjscie prywatne trzeba odrabiac
        co grozi za spóźnienia według regulaminu pracy
        czy ochrona ma prawo badac alkomatem na bramie
        słuchawki na produkcji dozwolone czy nie
        ubezpieczenie grupowe co obejmuje
        czy mamy w benefitach psychologa
        jak dziala kafeteria i kiedy wygasaja punkty
        jubileuszówka po ilu latach
        odprawa emerytalna komu sie nalezy
        czy jest ryczałt za prąd i neta na zdalnej
        Siedzę w domu na kuchennym taborecie i plecy mi wysiadają, czy firma ma jakiś program wypożyczania foteli i monitorów
        polityka czystego biurka o co chodzi
        jak długo przechowujemy dane klientów, rodo
        co wolno pisac o firmie na linkedinie
        gdzie znajdę kodeks etyki
        jak wyglada rekrutacja wewnetrzna do innego dzialu
        stawka za dyżur pod telefonem w weekend
        w jakich godzinach da sie wejsc do biurowca
        czy można zamawiać prywatne paczki na recepcję
        ile znakow musi miec haslo domenowe
        ukradli mi z auta plecak z firmowym komputerem, co mówi procedura
        jak sie dostac do dysku sieciowego z domu
        posiłki regeneracyjne zimą komu przysługują
        ile godzin odpoczynku musi byc miedzy zmianami
        czy kobieta w ciąży może robić na trzeciej zmianie
        jestem nowy, co trzeba ogarnac w pierwszym tygodniu onboardingu
        Szanowni Państwo, pracuję tu od trzydziestu lat i chciałbym się dowiedzieć, na jakich zasadach przyznawana jest zapomoga losowa
        Ile dni wolnego przysługuje na własny ślub?
        czy dostanę wolne na wesele córki
        Ile okolicznościowego jest po śmierci teścia?
        czy pogrzeb dziadka liczy się jako płatna nieobecność
        Czy ślub brata daje prawo do dnia wolnego?
        ile dni ma ojciec po narodzinach dziecka
        Do kiedy można wykorzystać tacierzyński?
        czy ojcowski da sie podzielic na dwie czesci
        Czy firma dopłaca do pełnej pensji na macierzyńskim?
        jak dzieli się rodzicielski między mamę i tatę
        Adoptujemy z żoną czterolatka i zastanawiam się, czy mamy takie same prawa do urlopu jak rodzice biologiczni.
        czy rodzina zastępcza też ma jakieś dodatkowe dni
        Przy bliźniakach urlop jest dłuższy?
        co przysługuje po poronieniu
        Czy na zabiegi in vitro są osobne dni wolne?
        czy badania w ciąży mogę robić w godzinach pracy
        Po jakim stażu należy się wychowawczy?
        czy po powrocie z macierzyńskiego wracam na to samo stanowisko
        Ile przerw na karmienie ma mama niemowlaka?
        do jakiego wieku dziecka są te dwa dni opieki
        Czy opiekę z art. 188 można brać na godziny?
        ile dni w roku wolno siedzieć z chorym dzieckiem
        Czy urlop opiekuńczy na starszego rodzica jest płatny?
        co się liczy jako siła wyższa przy zwolnieniu od pracy
        Jakie mam prawa, gdy żłobek nagle zamkną?
        czy wezwanie do sądu na świadka idzie z puli urlopowej
        Czy ławnik zachowuje wynagrodzenie za dni rozpraw?
        ile wolnego za oddanie krwi
        Jak firma traktuje nieobecność na ćwiczeniach WOT?
        czy strażak ochotnik może wyjść ze zmiany do akcji
        Mamy płatne dni na wolontariat?
        czy za pracę w komisji wyborczej należy się wolne
        Po ilu latach można iść na sabbatical?
        czy w czasie rocznej przerwy w karierze zachowuję benefity
        Ile dni szkoleniowego przysługuje na obronę magisterki?
        studiuję zaocznie, są jakieś ulgi na czas sesji
        Czy na przeprowadzkę jest ekstra dzień?
        dają u nas wolne w urodziny?
        Czy istnieje coś takiego jak mental health day w naszej firmie?
        czy jest urlop menstruacyjny
        Czy po śmierci psa przysługuje dzień żałoby?
        czy związek nieformalny uprawnia do okolicznościowego tak jak małżeństwo
        Jak dawno po ślubie można jeszcze odebrać te dwa dni?
        jaki dokument trzeba pokazać do urlopu okolicznościowego
        Czy mogę zamienić święto katolickie na święto swojej religii?
        czy niewykorzystany urlop przechodzi na następny rok
        Kiedy według regulaminu przedawnia się zaległy urlop?
        ile dni maksymalnie wolno przenieść na styczeń
        Co się dzieje z urlopem, którego ktoś nie wybierze do końca września?
        czy można dostać kasę zamiast urlopu
        Da się dokupić dodatkowe dni wolne z pensji?
        czy wolno oddać swoje dni koledze w potrzebie
        Z jakim wyprzedzeniem trzeba zgłaszać wakacje?
        do której godziny zgłasza się żądanie według przepisów
        Czy szef ma prawo odmówić UŻ?
        czy dni na żądanie wliczają się w te 26
        Czy przełożony może mnie ściągnąć z zatwierdzonego urlopu?
        kto zwraca za wczasy jak firma cofnie urlop
        Czy trzeba raz w roku wziąć 14 dni ciągiem?
        jaki jest najdłuższy dozwolony urlop za jednym razem
        Są okresy, w których nie wolno brać wolnego?
        kto ma pierwszeństwo gdy dwie osoby chcą ten sam termin urlopu
        Czy studia wliczają się do stażu urlopowego?
        od kiedy przechodzi się z 20 na 26 dni
        Jak nalicza się urlop na pół etatu?
        czy na zleceniu są płatne dni wolne
        Czy kontraktorzy B2B mają płatną przerwę w usługach?
        czy regulamin dopuszcza połówki dni urlopu
        Wolno u nas zejść z urlopem na minus?
        czy bezpłatny wlicza się do stażu pracy
        Na jakich warunkach udziela się dłuższego bezpłatnego?
        czy firma może wysłać ludzi na przymusowy urlop podczas przestoju
        Jaka jest zasada, gdy święto wypada w sobotę?
        czy na urlopie muszę odbierać telefony z pracy
        Czy dni przepadają, jeśli ktoś rozchoruje się na wakacjach?
        czy podczas macierzyńskiego nalicza się wypoczynkowy
        ile procent płacą na L4
        Czy chorobowe w ciąży jest pełnopłatne?
        po ilu dniach choroby płaci już ZUS a nie firma
        Co się dzieje, jak ktoś choruje dłużej niż pół roku?
        czy mogą mnie zwolnić na długim L4
        Czy e-ZLA trzeba jeszcze komuś donosić na papierze?
        honorujecie zwolnienie z teleporady?
        Czy muszę mówić kierownikowi, na co choruję?
        czy zaświadczenie od zagranicznego lekarza jest uznawane
        Po jak długiej chorobie wymagane są badania kontrolne?
        czy na chorobowym wolno wyjechać do rodziny
        Firma kontroluje ludzi na zwolnieniach?
        czy el cztery obniża premię
        Wizytę u dentysty trzeba odpracować?
        czy wypalenie zawodowe jest podstawą do płatnej przerwy
        Jest program stopniowego powrotu po ciężkiej chorobie?
        jak płatne jest zwolnienie po wypadku w drodze do roboty
        Czy pobyt w sanatorium to urlop czy chorobowe?
        jakie są zasady przychodzenia do biura z katarem
        Czy nowy pracownik ma płatne chorobowe od pierwszego dnia?
        czy weekend wlicza się do dni zwolnienia
        Kiedy w roku są przeglądy wynagrodzeń?
        jak często dają podwyżki
        Czy pensje są waloryzowane o inflację?
        od czego zależy wysokość podwyżki
        Z kim się rozmawia o wyższej stawce poza cyklem?
        czy osoby na rodzicielskim są brane pod uwagę przy podwyżkach
        Jak liczona jest premia roczna?
        czy w tej firmie jest trzynastka
        Kto się łapie na bonus kwartalny?
        czy premia przepada jak się odejdzie w grudniu
        Jakie są warunki premii frekwencyjnej na produkcji?
        jak działa system prowizji dla handlowców
        Po ilu latach jest jubileuszówka?
        czy mamy dodatek stażowy
        Co trzeba spełnić, żeby awansować z mida na seniora?
        ile razy w roku są rundy awansów
        Czy awans zawsze oznacza więcej pieniędzy?
        da się tu rozwijać bez zostawania menedżerem
        Widełki płacowe są jawne?
        jak ustalane są poziomy i siatka płac
        Czy wolno rozmawiać z kolegami o zarobkach?
        czy pensja zmienia się po przeprowadzce do tańszego miasta
        Jest dodatek za zastępowanie brygadzisty?
        czy firma udziela pożyczek pracownikom
        Na jakich zasadach daje się zaliczki na poczet wypłaty?
        czy programiści mogą korzystać z 50% kosztów autorskich
        Czy pracownicy dostają udziały?
        jak wygląda vesting i cliff w ESOP
        Co z opcjami na akcje po odejściu?
        czy dzielimy się zyskiem z załogą
        Ile pracodawca dokłada do PPK?
        czy z ppk można się wypisać a potem wrócić
        Mamy pracowniczy program emerytalny?
        ile wynosi odprawa emerytalna wg regulaminu
        Co obejmuje pakiet medyczny?
        czy mogę dopisać partnerkę do luxmedu
        Stomatolog jest w abonamencie?
        od kiedy nowym działa prywatna opieka zdrowotna
        Czy mamy grupowe ubezpieczenie na życie?
        kiedy można zmienić wariant polisy
        Co dostaje rodzina w razie śmierci pracownika?
        czy w delegacji za granicą jestem ubezpieczony
        Firma opłaca psychoterapię?
        czy są darmowe szczepienia na grypę
        Komu należy się dofinansowanie do okularów?
        multisport dla osoby towarzyszącej zasady
        Kto może dostać wczasy pod gruszą?
        jakie są progi dochodowe w funduszu socjalnym
        Czy są bony albo paczki dla dzieci na święta?
        czy punkty w kafeterii wygasają
        Dopłacacie do przedszkola?
        czy jest becikowe od firmy
        Komu przysługuje zapomoga losowa?
        czy mamy kartę lunchową
        Czy firma dokłada się do biletu miesięcznego?
        jest leasing rowerów dla pracowników?
        Jakie zniżki mamy na własne produkty?
        czy angielski jest finansowany przez pracodawcę
        Jak działa budżet rozwojowy?
        czy po opłaconej podyplomówce trzeba podpisać lojalkę
        Co wchodzi w pakiet relokacyjny?
        czy od benefitów płaci się podatek
        Ile dni w tygodniu wolno pracować z domu?
        czy są obowiązkowe dni w biurze
        Ile zdalnej okazjonalnej przewiduje regulamin?
        czy niewykorzystany home office przechodzi na kolejny miesiąc
        Kto kwalifikuje się do full remote?
        czy kierownik może zabronić hybrydy
        Rodzice małych dzieci mają prawo do większej liczby dni zdalnych?
        czy na okresie próbnym jest HO
        Czy należy się ryczałt za prąd i internet na zdalnej?
        jakie wymogi musi spełniać stanowisko pracy w domu
        Czy pracodawca może przyjść na kontrolę do mieszkania?
        wolno pracować z kawiarni albo coworku?
        Jak długo można pracować z zagranicy?
        z jakich krajów nie wolno się logować do pracy
        Znajomi wynajmują dom w Portugalii na całą zimę i namawiają mnie na wyjazd, czy nasze zasady w ogóle dopuszczają workation?
        co z podatkami i składkami przy pracy spoza Polski
        Czy można łączyć zdalną z pilnowaniem dziecka?
        jakie mamy core hours
        Czy obowiązuje ruchomy czas pracy?
        w jakich godzinach każdy musi być dostępny na slacku
        Da się u nas pracować cztery dni po dziesięć godzin?
        jakie są warunki przejścia na 3/4 etatu
        Czy latem są krótsze piątki?
        jak odpracowuje się wyjście prywatne
        Co grozi za notoryczne spóźnienia?
        czy przebieranie się w szatni wlicza się do czasu pracy
        Jaka kara jest za odbicie karty za kogoś?
        Kto musi wyrazić zgodę na zostawanie po godzinach?
        ile nadgodzin rocznie dopuszcza regulamin
        Mam prawo odmówić roboty w sobotę?
        za niedzielę płacą setki czy pięćdziesiątki
        Czy kierownikom też należą się nadgodziny?
        jaki jest dodatek za nocki
        Ile godzin odpoczynku musi być między zmianami?
        czy wolno zamieniać się zmianami między sobą
        Z jakim wyprzedzeniem firma ma obowiązek ogłosić grafik?
        co się należy za pracę w święto
        Ile trwa okres rozliczeniowy czasu pracy?
        czy dyżur pod telefonem jest obowiązkowy
        W ile minut trzeba zareagować na alert na on-callu?
        czy po nocnej awarii wolno przyjść później
        Jak wynagradzany jest weekendowy dyżur?
        Czy śniadaniówka jest płatna?
        ile przerw przysługuje na dwunastce
        Wyjścia na fajkę trzeba odbijać?
        czy mogę zrezygnować z przerwy i wychodzić wcześniej
        Jak często należy się przerwa od monitora?
        czy w upały skraca się dniówkę
        Mamy dzień bez spotkań?
        czy na callach trzeba mieć włączoną kamerkę
        Wolno odrzucić zaproszenie na meeting bez agendy?
        jakie są zasady nagrywania spotkań
        Czy obecność na all hands jest obowiązkowa?
        jak często powinno się mieć one on one z szefem
        W jakim języku prowadzi się zebrania międzynarodowych zespołów?
        czy wypada pisać do ludzi po 18
        Kiedy wolno lecieć klasą biznes?
        pociągiem służbowo jeździmy pierwszą czy dwójką
        Czy na krótkich trasach firma wymaga kolei zamiast samolotu?
        czy dojazd w delegację liczy się jako czas pracy
        Można przedłużyć wyjazd służbowy o prywatny weekend?
        czy mile z lotów służbowych są moje
        Czy mąż może pojechać ze mną na konferencję?
        czy na wyjazdach firmowych trzeba dzielić pokój
        Przez jakie biuro mamy obowiązek załatwiać podróże?
        czy mam prawo odmówić delegacji mając małe dziecko
        Komu przysługuje auto służbowe?
        kto płaci mandat złapany firmowym samochodem
        Co ile lat wymieniają laptopy?
        czy można wybrać maca zamiast windowsa
        Firma daje krzesło i monitor do domu?
        czy stary służbowy komputer da się odkupić
        Co grozi za zalanie firmowego sprzętu?
        czy służbowej komórki wolno używać prywatnie
        Jak często należą się nowe buty robocze?
        czy jest ekwiwalent za pranie odzieży
        Komu przysługują posiłki regeneracyjne zimą?
        czy na urlop trzeba zdawać laptopa
        Czy stażyści mają te same świadczenia co etatowcy?
        czy urlop na wypowiedzeniu trzeba wybrać czy wypłacą ekwiwalent
        Ile dni na szukanie pracy przysługuje zwalnianemu?
        czy szkolenie w sobotę daje dzień do odbioru
        Jakie są zasady, gdy przez śnieżycę nie da się dojechać do zakładu?
        czy biuro zwyczajowo zamyka się między świętami i czy to idzie z naszej puli
        Ile dodatkowych dni ma osoba z orzeczeniem o niepełnosprawności?
        czy dawca szpiku dostaje płatne wolne
        Żona rodzi w marcu, a ja jestem tu dopiero od jesieni, więc chcę wiedzieć, czy ojcowski zależy od tego, jak długo się pracuje.
        Mama po udarze będzie wymagała stałej pomocy, niczego jeszcze nie składam, tylko pytam, jakie wsparcie firma przewiduje dla opiekunów.
        Na hali mówią, że jak się ma trzy zwolnienia w roku, to wzywają na rozmowę, jest taki przepis?
        W poprzedniej robocie za każde pięć lat stażu dorzucali dzień urlopu, tutaj też tak to działa?
        Czeka mnie operacja kolana i ze trzy miesiące rehabilitacji, czy przez ten czas zachowuje się pakiet medyczny i kartę sportową?
        Kolega twierdzi, że za ściągnięcie do zakładu w wolny dzień płacą minimum cztery godziny, prawda to?
        Bank pyta, czy premia jest u nas regulaminowa czy uznaniowa, a ja nie mam pojęcia, co mówią zasady.
        Rozkręcam się dopiero koło południa, a pół zespołu siedzi w Nowym Jorku, czy polityka firmy pozwala na stałe przesunąć godziny?
        Syn idzie we wrześniu do pierwszej klasy i ciekawi mnie, czy rodzicom należy się coś na wyprawkę albo na rozpoczęcie roku.
        Lot powrotny z targów ląduje o drugiej w nocy, co przepisy mówią o odpoczynku po takiej podróży?
        Mam w zespole dziewczynę w ciąży i nie wiem, czy wolno jej dawać nocki i nadgodziny.
        Pracuję w weekendy, a wolne mam w środku tygodnia, jak w takim systemie rekompensuje się święta?
        czy oplacacie kolonie dzieciom pracownikow
        urlop okolicznosciowy komu i za co
        parental leave ile tygodni u nas
        nadgodzinki odbiór jeden do jednego czy półtora
        dodatek za szkodliwe warunki kto dostaje
        carry over urlopu jakie reguly
        podwyzka po probnym jest standardem?
        sick days bez zwolnienia mamy cos takiego
        Czy za patent albo pomysł racjonalizatorski jest nagroda?
        czy komunia dziecka to powód do okolicznościówki
        Kto decyduje o przyznaniu urlopu naukowego?
        czy przy zmianie działu zachowuje się dotychczasową stawkę
        Czy badania okresowe robi się w czasie pracy i kto za nie płaci?
        czy dwie osoby mogą dzielić jeden etat
        Można zrezygnować z benefitów i dostać równowartość w gotówce?
        czy jest dodatek za znajomość języków obcych
        Jak firma pilnuje równości płac kobiet i mężczyzn?
        czy wyjazd integracyjny pomniejsza urlop
        Ile czasu w tygodniu wolno przeznaczyć na naukę?
        czy przed emeryturą można stopniowo zmniejszać wymiar pracy
        Czy wcześniaki dają prawo do dłuższego macierzyńskiego?
        co się dzieje gdy ktoś nie przyjdzie do pracy bez usprawiedliwienia
        Jak wygląda ocena roczna?
        kto pisze mi feedback w 360
        Czy od wyniku oceny można się odwołać?
        co oznacza poniżej oczekiwań w skali ocen
        Na czym polega plan naprawczy PIP?
        czy samoocena jest wymagana
        Jak ustalamy cele i OKR-y?
        mamy program mentoringowy?
        Ile trwa okres próbny?
        czy próbny mogą przedłużyć
        Jaką umowę dostaje się po pierwszych trzech miesiącach?
        co zabrać pierwszego dnia do pracy
        Czy każdy nowy ma swojego buddy?
        jakie szkolenia trzeba zaliczyć w pierwszym miesiącu
        Jak przebiega wdrożenie osób zdalnych?
        czy sprawdzacie niekaralność kandydatów
        Po jakim czasie wolno aplikować do innego zespołu?
        czy muszę mówić szefowi o rekrutacji wewnętrznej
        Jaki obowiązuje okres wypowiedzenia po trzech latach?
        komu wręcza się rezygnację
        Czy wypowiedzenie mailem jest ważne?
        da się odejść szybciej za porozumieniem stron
        Jak wygląda obiegówka?
        czy exit interview jest poufne
        W jakim terminie firma wydaje świadectwo pracy?
        jakie są odprawy przy redukcji etatów
        Czy byli pracownicy mogą wrócić?
        czy menedżerom wolno wystawiać referencje
        Co firma mówi nowemu pracodawcy, kiedy dzwoni po opinię?
        czy po odejściu obowiązuje zakaz konkurencji
        Za co można dostać dyscyplinarkę?
        po jakim czasie nagana znika z akt
        Co mówi kodeks etyki o konflikcie interesów?
        Może u nas pracować ktoś z mojej rodziny?
        czy na bramie mogą badać alkomatem
        Jak działa procedura ochrony sygnalistów?
        czy w biurze wolno agitować politycznie
        Czy mogę dorabiać po godzinach?
        własna działalność obok etatu wymaga zgody?
        Do kogo należy kod, który piszę w weekend dla siebie?
        czy wolno kontrybuować do open source
        Czy honorarium za wykład mogę zatrzymać?
        chcę startować na radnego, firma ma coś przeciwko?
        Wolno przyjąć prezent od dostawcy?
        Kontrahent przysłał mi kosz z whisky i dwa bilety na mecz, muszę to odesłać czy gdzieś wpisać?
        czy można dawać upominki urzędnikom
        Kto ma prawo wypowiadać się dla mediów?
        dzwoni dziennikarz i pyta o firmę, jaka jest procedura
        Czy występ w podcaście wymaga akceptacji?
        co wolno pisać o pracy na linkedinie
        Mogę wrzucić tiktoka nagranego na hali?
        czy wolno pokazać projekty dla klientów w portfolio
        Gdzie są zasady używania naszego logo?
        jak często trzeba zmieniać hasło
        Czy 2FA jest wymagane wszędzie?
        komu zgłasza się podejrzanego maila
        Co robić po zgubieniu identyfikatora?
        czy wolno wklejać dane firmowe do chatgpt
        Czy pracodawca czyta moją pocztę?
        prywatny pendrive w służbowym kompie dozwolony?
        Kiedy trzeba włączać VPN?
        na czym polega polityka czystego biurka
        Jak długo trzymane są nagrania z monitoringu?
        czy mogę sam instalować programy
        Kto ma wgląd w akta osobowe?
        czy firma sponsoruje wizy
        Pomagacie cudzoziemcom z kartą pobytu?
        co się dzieje gdy wygasa pozwolenie na pracę
        Jest jakiś dress code?
        czy latem można przyjść w krótkich spodenkach
        Tatuaże i kolczyki przeszkadzają przy obsłudze klienta?
        czy przy maszynach wolno nosić obrączkę i słuchawki
        Mogę przyjść do biura z psem?
        jakie warunki musi spełnić zwierzak żeby wejść do budynku
        Czy wolno przyprowadzić dziecko na parę godzin?
        jak wpuszcza się gości z zewnątrz
        Czy odwiedzający podpisują NDA?
        jakie wifi dajemy klientom
        Są w budynku prysznice?
        gdzie można bezpiecznie zostawić rower
        Jak przydzielane są miejsca parkingowe?
        czy w garażu wolno ładować elektryka
        Mamy pokój dla karmiących mam?
        czy jest ciche miejsce do modlitwy
        Czy karta działa w biurze w nocy i w weekendy?
        biurka są przypisane czy hot desk
        Czy mogę zamawiać prywatne paczki na recepcję?
        kawa i owoce w kuchni są za darmo?
        Gdzie wolno palić i wapować?
        gdzie jest apteczka i defibrylator
        Dokąd idziemy w razie alarmu pożarowego?
        komu zgłosić drobny wypadek przy pracy
        Czy firma zapewnia dowóz do zakładu?
        jak często są integracje
        Na firmową wigilię można przyjść z osobą towarzyszącą?
        czy offsite jest dobrowolny
        Jakie są zasady picia alkoholu na imprezach firmowych?
        czy mamy jakieś sekcje sportowe albo kluby
        Ile płacą za polecenie znajomego do pracy?
        kiedy wypłacany jest bonus rekrutacyjny za polecenie
        Czy referral obejmuje praktykantów?
        jakie są nasze wartości
        Kto i kiedy założył naszą firmę?
        skąd się wzięła nazwa naszej spółki
        Jaką mamy misję?
        czy firma podwaja darowizny pracowników
        Co robimy jako firma dla klimatu?
        Jak wybiera się radę pracowników?
        obejmuje nas układ zbiorowy?
        Czy biuro jest dostosowane do wózków?
        jakie udogodnienia są dla osób z ADHD lub w spektrum
        Firma zapewnia tłumacza migowego na spotkaniach?
        czy są grupy pracownicze dla osób LGBT
        jaka jest polityka antymobbingowa
        gdzie znajdę procedurę przeciw molestowaniu
        czy mamy procedurę dla sygnalistów
        co kodeks etyki mówi o dyskryminacji
        czy szkolenie antymobbingowe jest obowiązkowe
        do kiedy trzeba zrobić szkolenie compliance
        jakie są zasady przyjmowania prezentów od dostawców
        czy mamy politykę antykorupcyjną
        jakie są zasady dotyczące konfliktu interesów
        czy jest polityka równego traktowania
        co regulamin mówi o zakazie odwetu
        gdzie jest miejsce zbiórki przy ewakuacji
        kiedy będzie próbny alarm pożarowy
        gdzie jest apteczka
        jak zapisać się na kurs pierwszej pomocy
        kiedy mam szkolenie bhp
        czy pakiet medyczny obejmuje psychologa
        czy firma ma program wsparcia pracowników
        ile dni wolnego przysługuje na pogrzeb
        czy muszę przejść szkolenie o nadużyciach
        jakie są zasady dotyczące związków w pracy
        gdzie pobrać zaświadczenie z kursu o równym traktowaniu
        kiedy są warsztaty z zarządzania stresem
        potrzebuję linku do procedury antymobbingowej do prezentacji
        czy jest szkolenie o zapobieganiu wypaleniu
        dostawca dał rabat, którą kwotę rozliczyć
        czy buty ochronne można wrzucić w koszty
        jak zapisać się na warsztaty z psychologiem
        podeślij tekst polityki o sygnalistach do materiałów wdrożeniowych
        czy są zajęcia z mindfulness
        skąd pobrać zaświadczenie z kursu o różnorodności
        szkolenie compliance dalej widnieje jako nieukończone
        czy szkolenie o nadużyciach jest obowiązkowe
        podeślij link do polityki równego traktowania, potrzebuję do slajdu
        gdzie jest kodeks etyki
        jak często sprawdza się gaśnice
        gdzie jest miejsce zbiórki przy pożarze
        jak się zapisać na szkolenie z pierwszej pomocy
        czy możemy przyjąć kosz od kontrahenta
        jaki jest limit na prezenty dla klientów
        sprzedawca dał rabat, rozliczam cenę po rabacie?
        szef kazał mi zapytać o limit na hotel
        kierownik chce znać zasady nadgodzin
        czy przełożony musi zatwierdzić konferencję
        czy szef widzi moje zwolnienia lekarskie
        gdzie można zgłosić uwagi do stołówki
        czy dostajemy buty robocze
        czy biuro jest dostępne dla wózków
        jakie wsparcie mają pracownice w ciąży
        przez pomyłkę zapłaciłem prywatnie kartą firmową, co teraz
        czy muszę zgłaszać drugą pracę
        czy na integracji wolno pić alkohol
        czy jest joga na odstresowanie
        czy mamy zniżkę na siłownię albo spa
        gdzie zgłosić uwagi o przekąskach w biurze
        komu się poskarżyć na parking
        chcę się poskarżyć na kawę
        kiedy szkolenie z radzenia sobie z presją czasu
      `,
    },
  ],
};
