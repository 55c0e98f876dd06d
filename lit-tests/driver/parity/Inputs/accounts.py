class Account:
    def __init__(self, owner: str, balance: int) -> None:
        self.owner = owner
        self.balance = balance

    def fee(self) -> int:
        return 2

    def withdraw(self, amount: int) -> bool:
        if amount + self.fee() > self.balance:
            return False
        self.balance -= amount + self.fee()
        return True


class Premium(Account):
    def fee(self) -> int:
        return 0


accounts = [Account("ann", 50), Premium("bo", 20)]
for account in accounts:
    print(account.owner, account.withdraw(20), account.balance)
