"""The post between a referee and his seats. docs/post.md is its definition."""
