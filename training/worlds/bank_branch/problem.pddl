(define (problem HighStreet) (:domain BankBranch)
  (:objects Porter - Bot
    Vestibule BankingHall Till1 Till2 InterviewRm MgrOffice BackOffice Vault StaffRm - Zone
    Bag1 Bag2 Bag3 - CoinBag MortgageLeaflets SavingsLeaflets - Leaflets CardReader DateStamp PayInSlips Ledger - Portable
    FrontShutter CounterShutter - Shutter Atm1 Atm2 - Atm Heater1 - Heater Shirin Manager Bogdan - Employee)
  (:init (BotAt Porter BankingHall)
    (Connects Vestibule BankingHall) (Connects Vestibule InterviewRm) (Connects BankingHall Till1) (Connects BankingHall Till2) (Connects BankingHall InterviewRm) (Connects BankingHall StaffRm) (Connects Till1 BackOffice) (Connects Till2 BackOffice) (Connects Till1 Till2) (Connects InterviewRm MgrOffice) (Connects MgrOffice BackOffice) (Connects BackOffice Vault) (Connects StaffRm Vault)
    (IsIn Bag1 Vault) (IsIn Bag2 Till2) (IsIn Bag3 BackOffice) (Pounds Bag1) (Coppers Bag2) (Silver Bag3)
    (IsIn MortgageLeaflets StaffRm) (IsIn SavingsLeaflets Vestibule) (IsIn CardReader InterviewRm) (IsIn DateStamp Till2) (IsIn PayInSlips BackOffice) (IsIn Ledger MgrOffice)
    (IsIn FrontShutter Vestibule) (IsIn CounterShutter Till1) (Raised FrontShutter) (IsIn Atm1 Vestibule) (IsIn Atm2 BankingHall)
    (IsIn Heater1 BankingHall) (Running Heater1) (= (Setting Heater1) 20)
    (IsIn Shirin Till1) (IsIn Manager MgrOffice) (IsIn Bogdan BackOffice))
  (:goal (and)))
