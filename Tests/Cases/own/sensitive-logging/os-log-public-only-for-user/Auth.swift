import os

func failed(attempt: String, password: String) {
  os_log("Attempt %{public}@ used %{private}@", type: .error, attempt, password)
}
