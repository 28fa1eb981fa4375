"""The one way to a language model: `gateway.Gateway`. Nothing here loads litellm until a reply is not in the cache."""
