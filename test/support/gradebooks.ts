/** One class of three as each LMS exports it. Two of them share a name. */
export const GRADEBOOKS = {
  d2l: `OrgDefinedId,Username,Last Name,First Name,Sections,Lab Points Grade <Numeric MaxPoints:10 Weight:5>,Labs Subtotal Numerator,Bonus Points Grade <Formula>,Calculated Final Grade Scheme Symbol,End-of-Line Indicator
#00730051,#ndrevik,Drevik,Noémi,T01,,3.5,1,B,#
#00730052,#pulmark,Ulmark,Petra,T02,6.5,4.25,1,A,#
#00730053,#pulmark2,Ulmark,Petra,T02,,2,0,C,#
`,
  canvas: `Student,ID,SIS User ID,SIS Login ID,Section,Lab (5501),Labs Current Score,Final Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,(read only),(read only)
"Drevik, Noémi",9101,00730051,ndrevik,T01,,35.00,35.00
"Ulmark, Petra",9102,00730052,pulmark,L01 and T02,6.50,65.00,65.00
"Ulmark, Petra",9103,00730053,pulmark2,L01 and T02,,0.00,0.00
"Student, Test",9999,,5f1c0de,T01,,,
`,
  moodle: `Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 6601,Noémi Drevik,nd@example.org,Submitted for grading,,10.00,Yes,-,
Participant 6602,Petra Ulmark,pu@example.org,Submitted for grading,6.50,10.00,Yes,"Monday, 3 March 2031, 9:15 AM",Tidy
Participant 6603,Petra Ulmark,pv@example.org,No submission,,10.00,Yes,-,
`,
  blackboard: `"Last Name","First Name","Username","Student ID","Last Access","Availability","Weighted Total [Total Pts: up to 10 Percentage] |7700","Lab [Total Pts: 10 Score] |7701"
"Drevik","Noémi","ndrevik","00730051","2031-03-01 10:00:00","Yes","","Needs Grading"
"Ulmark","Petra","pulmark","00730052","2031-03-02 11:00:00","Yes","65.00","6.50"
"Ulmark","Petra","pulmark2","00730053","","Yes","",""
`,
  folders: `Student ID,Name,Section,Grade
00730051,Noémi Drevik,T01,
00730052,Petra Ulmark,T02,6.5
00730053,Petra Ulmark,T02,
`,
};

export const IDS = {
  d2l: ["00730051", "00730052", "00730053"],
  canvas: ["9101", "9102", "9103"],
  moodle: ["6601", "6602", "6603"],
  blackboard: ["ndrevik", "pulmark", "pulmark2"],
  folders: ["00730051", "00730052", "00730053"],
};
